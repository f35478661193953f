/** Tells running text from labels and figures, in any script. */

export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u3001-\u303f\uff01-\uff60ー]/u;
const WORD = new RegExp(
  `(?:(?=\\p{L})${UNSPACED.source}){1,2}|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}])+`,
  'gu',
);

/** A bullet, or the number or letter of a list's item or a section. */
export const LABEL =
  /^(?:[•◦▪■●○‣➢✓□*–—-]|[([（]?(?:\d{1,3}(?:\.\d{1,3})*|[a-zA-Z]|[ivx]{2,4})[.)\]）]|[\d一二三四五六七八九十]{1,3}、)/;

/** Numbers do not count. In scripts without spaces, two letters do. */
export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}

export function endsSentence(text: string): boolean {
  return /[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}"'“]*(?: ?\[[\d,–\s-]+\])?$/u.test(text.slice(-40));
}

export function startsSmall(text: string): boolean {
  return /^[(“"‘]?\p{Ll}/u.test(text);
}

/** A number, an amount or a date, with at most a short unit. */
export function isFigure(text: string): boolean {
  return text.length < 60 && /^\P{L}*\d\P{L}*\p{L}{0,2}$/u.test(text);
}

export function isProse(text: string): boolean {
  return countWords(text.slice(0, 400)) >= (endsSentence(text) ? 3 : 12);
}

/** What stands between two lines of one paragraph. */
export function spaceBetween(line: string, next: string): string {
  const [last, first] = [line.slice(-1), next.charAt(0)];
  const closed = UNSPACED.test(last)
    ? UNSPACED.test(first) || /[\d\p{P}]/u.test(first)
    : /[\d\p{P}]/u.test(last) && UNSPACED.test(first);
  return closed ? '' : ' ';
}
