import { PithError } from '#shared/errors';
import type { Device, Method, Settings, Summary } from '#shared/summary';
import type { Corpus } from '../text/corpus';
import { analyze, type Document } from '../text/document';
import { countWords } from '../text/words';
import { leadScores, randomScores } from './baselines';
import { lexRankScores } from './lexrank';
import { selectSentences } from './select';

export interface Scored extends Partial<Pick<Summary, 'model' | 'graph'>> {
  scores: ArrayLike<number>;
}

/** Files and hardware to use instead of the shipped models and the CPU. */
export interface Resources {
  modelPath?: string;
  parserPath?: string;
  device?: Device;
}

type Scorer = (
  document: Document,
  settings: Settings,
  corpus: Corpus,
  resources: Resources,
) => Scored | Promise<Scored>;

const SCORERS: Partial<Record<Method, Scorer>> = {
  'noun-phrase': async (d, s, c) => (await import('./noun-phrase/score')).scoreByPhrases(d, s, c),
  lead: (document) => ({ scores: leadScores(document) }),
  lexrank: (document, _, corpus) => ({ scores: lexRankScores(document, corpus) }),
  random: (document, { seed }) => ({ scores: randomScores(document, seed) }),
};

/** Summarizes one text on one core. `corpus` supplies inverse document frequencies. */
export async function summarize(
  text: string,
  settings: Settings,
  corpus: Corpus,
  resources: Resources = {},
): Promise<Summary> {
  const document = await analyze(text);
  if (document.sentences.length === 0) throw new PithError('no-text', 'There are no words to summarize.');
  const {
    scores,
    model = null,
    graph,
  } = await SCORERS[settings.method]!(document, settings, corpus, resources);
  const sentences = selectSentences(document.sentences, scores, settings.length).map((index) => {
    const { text, start, end } = document.sentences[index];
    return { text, start, end };
  });
  const words = sentences.reduce((sum, sentence) => sum + countWords(sentence.text), 0);
  return { language: document.language, model, sentences, words, graph };
}
