import type { Span } from '#shared/summary';

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[\u200c\u200d][\p{L}\p{M}]+)*/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The segmenter's time grows with the square of its input, so it gets a run in pieces. */
const SEGMENTER_PIECE = /.{1,400}/gu;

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
export function splitWords(text: string): string[] {
  const runs = text.match(WORD) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return runs;
  return runs.flatMap((run) => (UNSPACED_SCRIPT.test(run) ? segmentRun(run) : run));
}

/** Where the words of `splitWords` lie, within one span of a text. */
export function locateWords(text: string, { start, end }: Span): Span[] {
  let cursor = start;
  return splitWords(text.slice(start, end)).map((word) => {
    const at = text.indexOf(word, cursor);
    cursor = at + word.length;
    return { start: at, end: cursor };
  });
}

/** A length as a reader would count it: "well-known" and "3.5" are one word each, and punctuation is none. */
export function countWords(text: string): number {
  const unspaced = UNSPACED_SCRIPT.test(text);
  let count = 0;
  for (const chunk of text.split(/[\s\u1361]+/)) {
    if (unspaced && UNSPACED_SCRIPT.test(chunk)) count += splitWords(chunk).length;
    else if (hasWord(chunk)) count++;
  }
  return count;
}
