/** Rebuilds paragraphs from a PDF's printed lines, in the order in which the file draws them. */

export interface Line {
  text: string;
  page: number;
  /** The baseline's height above the foot of the page, the font size and the width, all in points. */
  y: number;
  size: number;
  width: number;
}

const SENTENCE_END = /[.!?:。！？؟।]["'”’»)）」]*$/;
const BULLET = /^[•◦▪■●‣]/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，；：（）ー]/u;
const BROKEN_WORD = /(?<!\p{L})(\p{L}+)[-‐]$/u;
const WORDS = /\p{L}+(?:-\p{L}+)*/gu;

export function joinLines(printed: Line[]): string {
  const lines = printed.filter((line, index) => !isPageNumber(line, printed[index - 1], printed[index + 1]));
  const vocabulary = new Set(lines.flatMap((line) => line.text.toLowerCase().match(WORDS) ?? []));
  const spacing = usualSpacing(lines);
  return lines
    .map((line, index) => {
      const next = lines[index + 1];
      if (!next) return line.text;
      if (endsParagraph(line, next, spacing)) return `${line.text}\n\n`;
      return runOn(line.text, next.text, vocabulary);
    })
    .join('');
}

function isPageNumber(line: Line, before?: Line, after?: Line): boolean {
  return /^\d{1,4}$/.test(line.text) && (before?.page !== line.page || after?.page !== line.page);
}

/** The median distance between lines, in font sizes. */
function usualSpacing(lines: Line[]): number {
  const gaps = lines
    .slice(1)
    .map((line, index) => (lines[index].y - line.y) / line.size)
    .filter((gap) => gap > 0.8 && gap < 2.6)
    .sort((a, b) => a - b);
  return gaps[(gaps.length - 1) >> 1] ?? 1.2;
}

function endsParagraph(line: Line, next: Line, spacing: number): boolean {
  if (BULLET.test(next.text) || Math.abs(line.size - next.size) > 0.12 * line.size) return true;
  const finished = SENTENCE_END.test(line.text);
  if (!finished && /^\p{Ll}/u.test(next.text)) return false;
  const drop = (line.y - next.y) / line.size;
  if (line.page !== next.page || drop < 0) return finished;
  return drop > 1.3 * spacing || line.width < (finished ? 0.85 : 0.5) * next.width;
}

/** A line as it stands before the next of its paragraph: with a space, or without the hyphen that broke a word. */
function runOn(text: string, next: string, vocabulary: Set<string>): string {
  if (text.endsWith('\u00ad')) return text.slice(0, -1);
  if (UNSPACED.test(text.slice(-1)) && UNSPACED.test(next[0])) return text;
  if (!/\S[-‐–—]$/.test(text)) return `${text} `;

  const head = BROKEN_WORD.exec(text)?.[1];
  const tail = /^\p{Ll}+/u.exec(next)?.[0];
  if (!head || !tail) return text;
  // The document's own spelling elsewhere decides; failing that, an acronym keeps its hyphen.
  const known = (word: string): boolean => vocabulary.has(word.toLowerCase());
  const compound = !known(head + tail) && (known(`${head}-${tail}`) || /\p{Lu}$/u.test(head));
  return compound ? text : text.slice(0, -1);
}
