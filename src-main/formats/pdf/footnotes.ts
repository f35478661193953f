import { endsSentence } from '../prose';
import type { Line } from './lines';

/**
 * Takes and gives each page's columns. A footnote is small type with no larger text below it. It opens with a
 * mark, or finishes the one before: small type alone may be a quotation or a contract's terms.
 */
export function withoutFootnotes(pages: Line[][][], bodySize: number): Line[][][] {
  const isSmall = ({ size }: Line): boolean => size < 0.93 * bodySize;
  /** The last line of the notes in the column before. */
  let before: Line | undefined;

  return pages.map((columns) => {
    const large = columns.flat().filter((line) => !isSmall(line));
    const marks = new Set(columns.flat().flatMap((line) => line.marks));
    const isAtFoot = (line: Line): boolean =>
      isSmall(line) &&
      !large.some(({ y, left, right }) => y > line.y && left < line.right && right > line.left);
    const opensNote = (line: Line): boolean =>
      line.opensWithMark || /^[*∗†‡]/.test(line.text) || marks.has(/^\d+/.exec(line.text)?.[0] ?? 'none');

    return columns.map((lines) => {
      const foot = lines.findLastIndex((line) => !isAtFoot(line)) + 1;
      const marked = lines.findIndex((line, index) => index >= foot && opensNote(line));
      const carried =
        before &&
        foot > 0 &&
        Math.abs(lines[foot]?.size - before.size) < 0.2 &&
        (marked >= 0 || !endsSentence(before.text));
      const first = carried ? foot : marked;
      before = first < 0 ? undefined : lines.at(-1);
      return first < 0 ? lines : lines.slice(0, first);
    });
  });
}
