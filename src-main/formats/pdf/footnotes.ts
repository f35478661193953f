import { endsSentence } from '../prose';
import type { Line } from './lines';

/**
 * Takes and gives each page's columns. A footnote is small type with no larger text below it. It opens with a
 * mark, or finishes the one before: small type alone may be a quotation or a contract's terms.
 */
export function withoutFootnotes(pages: Line[][][], bodySize: number): Line[][][] {
  const isSmall = ({ size }: Line): boolean => size < 0.93 * bodySize;
  let unfinished: Line | undefined;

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
      const carried = unfinished && foot > 0 && Math.abs(lines[foot]?.size - unfinished.size) < 0.2;
      const first = carried ? foot : lines.findIndex((line, index) => index >= foot && opensNote(line));
      const last = lines[lines.length - 1];
      // A note in several paragraphs may be carried over at a sentence's end, so a later mark also tells.
      const between =
        unfinished === undefined &&
        first > foot &&
        foot > 0 &&
        lines[foot].size === lines[first].size &&
        lines[foot].y - lines[foot - 1].y > 1.6 * bodySize;
      unfinished = first >= 0 && !endsSentence(last.text) ? last : undefined;
      return first < 0 ? lines : lines.slice(0, between ? foot : first);
    });
  });
}
