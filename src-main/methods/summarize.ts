import { PithError } from '#shared/errors';
import type { Method, Settings, Summary } from '#shared/summary';
import type { Corpus } from '../text/corpus';
import { analyze, type Document } from '../text/document';
import { identifyLanguage } from '../text/language';
import { profileOf, type Profile } from '../text/profiles';
import { countWords } from '../text/words';
import { BASELINE_SCORES } from './baselines';
import type { Resources, Summarizer } from './method';
import { byScore, fillLength } from './selection/length';

export type { Resources };

async function summarizerOf(method: Method): Promise<Summarizer> {
  if (method === 'noun-phrase') return (await import('./noun-phrase/summarize')).summarizeByPhrases;
  if (method === 'semantic-units') return (await import('./semantic-units/summarize')).summarizeByUnits;
  return async (document, { settings, corpus }) => {
    const scores = BASELINE_SCORES[method](document, corpus, settings.seed);
    return { model: null, sentences: await fillLength(document.sentences, byScore(scores), settings.length) };
  };
}

/** The methods keep their parses and weights with the document, so another length or method for it costs little. */
let last: { document: Document; profile: Profile } | undefined;

export async function documentOf(text: string, language = identifyLanguage(text)): Promise<Document> {
  const profile = profileOf(language);
  if (last?.profile !== profile || last.document.text !== text)
    last = { profile, document: await analyze(text, language) };
  return last.document;
}

/** Summarizes one text on one core. `corpus` supplies inverse document frequencies. */
export async function summarize(
  text: string,
  settings: Settings,
  corpus: Corpus,
  resources: Resources = {},
): Promise<Summary> {
  const [summarizer, document] = await Promise.all([summarizerOf(settings.method), documentOf(text)]);
  if (document.sentences.length === 0) throw new PithError('no-text', 'There are no words to summarize.');
  const summary = await summarizer(document, { ...resources, settings, corpus });
  let { sentences } = summary;
  const { order = settings.paper && settings.method === 'noun-phrase' ? 'orderbert' : 'source' } = settings;
  if (order === 'orderbert' && sentences.length > 2) {
    sentences = await (await import('./ordering/reorder')).reorder(sentences, document.language, resources);
  }
  const words = sentences.reduce((sum, sentence) => sum + countWords(sentence.text), 0);
  return { ...summary, language: document.language, sentences, words };
}
