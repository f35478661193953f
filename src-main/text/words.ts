import type { Span } from '#shared/summary';

/** Any characters, made safe to stand between a pattern's square brackets. */
export const characterClass = (characters: string): string =>
  characters.replace(/\s/g, '').replace(/[\\\]^[-]/g, '\\$&');

/** Runs of letters and digits, which go on across zero-width joiners and across any of `joiners`. */
export function wordPattern(joiners = ''): RegExp {
  const inner = `[\\u200c\\u200d${characterClass(joiners)}]`;
  return new RegExp(`[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]*(?:${inner}[\\p{L}\\p{M}]+)*`, 'gu');
}

/** The form in which words are compared. */
export const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

const WORD = wordPattern();
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The segmenter's time grows with the square of its input, so it gets a run in pieces. */
const SEGMENTER_PIECE = /.{1,400}/gu;

/** A quick test that spares most texts the slow one. */
const isUnspaced = (text: string): boolean =>
  /[\u0e00-\u1fff\u2e80-\uffff]/.test(text) && UNSPACED_SCRIPT.test(text);

let segmenter: Intl.Segmenter | undefined;

export function hasWord(text: string): boolean {
  return WORD_CHARACTER.test(text);
}

function segmentRun(run: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  const words: string[] = [];
  for (const piece of run.match(SEGMENTER_PIECE) ?? []) {
    for (const { segment } of segmenter.segment(piece)) words.push(segment);
  }
  return words;
}

/** The runs of letters and digits in any script, with their combining marks. */
export function splitWords(text: string, pattern = WORD): string[] {
  const runs = text.match(pattern) ?? [];
  if (!isUnspaced(text)) return runs;
  return runs.flatMap((run) => (UNSPACED_SCRIPT.test(run) ? segmentRun(run) : run));
}

/** Where the words of `splitWords` lie, within one span of a text. */
export function locateWords(
  text: string,
  { start, end }: Span,
  split: (text: string) => string[] = splitWords,
): Span[] {
  let cursor = start;
  return split(text.slice(start, end)).map((word) => {
    const at = text.indexOf(word, cursor);
    cursor = at + word.length;
    return { start: at, end: cursor };
  });
}

/** A length as a reader would count it: "well-known" and "3.5" are one word each, and punctuation is none. */
export function countWords(text: string): number {
  const unspaced = isUnspaced(text);
  let count = 0;
  for (const chunk of text.split(/[\s\u1361]+/)) {
    if (unspaced && UNSPACED_SCRIPT.test(chunk)) count += splitWords(chunk).length;
    else if (hasWord(chunk)) count++;
  }
  return count;
}
