/** Finds the wording that summaries of one document share. */
import { diffArrays } from 'diff';
import type { Span } from '#shared/summary';

/** Sentences with the same `start` come from the same source sentence. */
export interface Wording {
  text: string;
  start?: number;
}

export interface SharedSpan extends Span {
  /** The indexes of the other summaries that have these words. */
  others: number[];
}

interface Words {
  source?: number;
  spans: Span[];
  keys: string[];
}

/** Between different sentences, fewer words in a row than this agree by chance. */
const RUN = 4;
/** Two versions of a sentence that are further apart than this are compared as different sentences. */
const MOST_EDITS = 300;

const SEGMENTER = new Intl.Segmenter(undefined, { granularity: 'word' });

export const wordsOf = (text: string): Span[] =>
  Array.from(SEGMENTER.segment(text), ({ index, segment, isWordLike }) =>
    isWordLike ? [{ start: index, end: index + segment.length }] : [],
  ).flat();

function read({ text, start }: Wording): Words {
  const spans = wordsOf(text);
  const keys = spans.map(({ start, end }) =>
    text.slice(start, end).normalize().toLowerCase().replaceAll('’', "'"),
  );
  return { source: start, spans, keys };
}

/** A sentence too short for a run is one whole. */
const runsOf = ({ keys }: Words): string[] =>
  Array.from({ length: Math.max(1, keys.length - RUN + 1) }, (_, at) => keys.slice(at, at + RUN).join('\n'));

/** The indexes of the words that another version of the sentence keeps, however few in a row. */
function keptWords(sentence: Words, version: Words): number[] {
  const kept: number[] = [];
  let at = 0;
  for (const { added, removed, count } of diffArrays(sentence.keys, version.keys, {
    maxEditLength: MOST_EDITS,
  }) ?? []) {
    if (added) continue;
    for (const end = at + count; at < end; at++) if (!removed) kept.push(at);
  }
  return kept;
}

/** Makes the test for which words of a sentence this summary has too. */
function sharedWith(summary: Words[]): (sentence: Words) => Set<number> {
  const runs = new Set(summary.flatMap(runsOf));
  const bySource = new Map(summary.map((sentence) => [sentence.source, sentence]));
  return (sentence) => {
    const version = sentence.source === undefined ? undefined : bySource.get(sentence.source);
    const shared = new Set(version && keptWords(sentence, version));
    runsOf(sentence).forEach((run, at) => {
      if (runs.has(run)) for (let word = at; word < at + RUN; word++) shared.add(word);
    });
    return shared;
  };
}

/** For each sentence of each summary, its shared stretches: in order, without overlap, and of whole words. */
export function alignWording(summaries: Wording[][]): SharedSpan[][][] {
  const all = summaries.map((sentences) => sentences.map(read));
  const tests = all.map(sharedWith);
  return all.map((sentences, self) =>
    sentences.map((sentence) => {
      const shared = tests.map((test, other) => (other === self ? undefined : test(sentence)));
      const spans: SharedSpan[] = [];
      let before = '';
      sentence.spans.forEach((word, at) => {
        const others = shared.flatMap((words, other) => (words?.has(at) ? other : []));
        if (others.length > 0 && others.join() === before) spans[spans.length - 1].end = word.end;
        else if (others.length > 0) spans.push({ ...word, others });
        before = others.join();
      });
      return spans;
    }),
  );
}
