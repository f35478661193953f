/** Gathers lines into paragraphs, across columns and pages. */
import { countWords, endsSentence, LABEL, startsSmall, UNSPACED } from '../prose';
import { commonest, extentOf, groupBy, sizeOf } from './geometry';
import type { Line } from './lines';
import { CAPTION } from './tables';

export interface PlacedLine extends Line {
  page: number;
  /** Shared by the lines of one column. */
  column: Line[];
  /** The space before and after it, within the measure of the lines around. */
  indent: number;
  room: number;
  inTable: boolean;
}

export type Paragraph = PlacedLine[];

/** How many captions, rows and labels may interrupt a sentence. */
const LONGEST_INTERRUPTION = 200;

export function place(
  column: Line[],
  { page, rightToLeft, table }: { page: number; rightToLeft: boolean; table: Set<Line> },
): PlacedLine[] {
  const whole = extentOf(column);
  return column.map((line, index) => {
    const near = extentOf(
      column.slice(Math.max(0, index - 3), index + 4).filter((other) => sameSize(line, other)),
    );
    // A few short lines together, as in an address, do not make a narrow measure.
    const { left, right } =
      near.right - near.left < Math.min(14 * line.size, 0.4 * (whole.right - whole.left)) ? whole : near;
    const [indent, room] = rightToLeft
      ? [right - line.right, line.left - left]
      : [line.left - left, right - line.right];
    return { ...line, page, column, indent, room, inTable: table.has(line) };
  });
}

export function toParagraphs(lines: PlacedLine[]): Paragraph[] {
  const spacing = usualSpacing(lines);
  const pieces: Paragraph[] = [];
  lines.forEach((line, index) => {
    const open = pieces.at(-1);
    if (open && goesOn(open, line, spacing.get(sizeOf(line)) ?? 1.2, lines[index + 1])) open.push(line);
    else pieces.push([line]);
  });

  const paragraphs: Paragraph[] = [];
  for (const piece of pieces) {
    const interrupted = findInterrupted(paragraphs, piece);
    if (interrupted) piece.forEach((line) => interrupted.push(line));
    else paragraphs.push(piece);
  }
  return paragraphs;
}

const sameSize = (a: Line, b: Line): boolean => Math.abs(a.size - b.size) < 0.06 * Math.max(a.size, b.size);
const lastOf = (paragraph: Paragraph): PlacedLine => paragraph[paragraph.length - 1];
const isFinished = ({ text }: Line): boolean => endsSentence(text) || /[:：]$/.test(text);

/** For each font size, the usual distance between lines in font sizes. */
function usualSpacing(lines: PlacedLine[]): Map<number, number> {
  const steps = lines.flatMap((line, index) => {
    const next = lines[index + 1];
    const wraps =
      next?.column === line.column && sameSize(line, next) && !isFinished(line) && isFull(line, next);
    const step = wraps ? (next.y - line.y) / line.size : 0;
    return step > 0.8 && step < 3 && !line.inTable && countWords(line.text) > 3
      ? { size: sizeOf(line), step }
      : [];
  });
  const sizes = [...groupBy(steps, ({ size }) => size)];
  return new Map(
    sizes.map(([size, all]) => [size, commonest(all, ({ step }) => Math.round(step * 20) / 20) ?? 1.2]),
  );
}

/** Whether the next line's first word would not have fitted. */
function isFull(line: PlacedLine, next: Line): boolean {
  const letters = UNSPACED.test(next.text[0]) ? 2 : next.text.search(/ |$/) + 2;
  return line.room < (letters * (next.right - next.left)) / next.text.length + line.size;
}

function opensItem(line: Line, above: PlacedLine): boolean {
  const label = LABEL.exec(line.text)?.[0];
  if (!label || !/^(?: |\p{Lo})/u.test(line.text.slice(label.length))) return false;
  return (
    /[^\p{L}\p{N}\p{P}]|[•、]/u.test(label) ||
    isFinished(above) ||
    /;(?: and| or)?$|；$/.test(above.text) ||
    !isFull(above, line)
  );
}

/** Whether a line goes on with the paragraph above it in its column. */
function goesOn(paragraph: Paragraph, line: PlacedLine, spacing: number, below?: PlacedLine): boolean {
  const above = lastOf(paragraph);
  if (above.column !== line.column || above.inTable || line.inTable || opensItem(line, above)) return false;
  const step = (line.y - above.y) / Math.max(line.size, above.size);
  const [finished, full] = [isFinished(above), isFull(above, line)];
  const code = line.monospaced !== above.monospaced;
  const midSentence = !finished && (startsSmall(line.text) || /\p{L}[-\u00ad]$/u.test(above.text));
  if (
    midSentence &&
    full &&
    step < Math.max(2.2, 1.3 * spacing) &&
    Math.abs(line.size - above.size) < 0.15 * line.size &&
    !code
  )
    return true;
  if (!sameSize(above, line) || step > 1.22 * spacing + 0.05) return false;
  if (code && !full) return false;
  if (midSentence) return !code || step < 1.08 * spacing;

  const newFont = above.font !== line.font && (above.oneFont || line.oneFont);
  // A heading in the body's size, where it happens to fill its line.
  if (
    newFont &&
    above.oneFont &&
    line.oneFont &&
    !code &&
    (finished || (paragraph.length <= 2 && paragraph[0].font === above.font))
  )
    return false;
  if (!finished)
    return (
      full ||
      (!newFont &&
        (above.text.endsWith(',') || isCentred(above, line) || above.room < 0.25 * (line.right - line.left)))
    );
  const shift = (line.indent - above.indent) / line.size;
  // The second line of a list's item is indented too, but so is the line below it.
  const hangs = paragraph.length === 1 && (LABEL.test(above.text) || below?.indent === line.indent);
  return full && (shift < 0.6 || hangs) && (shift > -0.6 || paragraph.length === 1);
}

function isCentred(a: Line, b: Line): boolean {
  return Math.abs(a.left + a.right - b.left - b.right) < 0.5 * a.size;
}

/** The paragraph that a column's end, a page's end or a figure broke off, if `piece` is its rest. */
function findInterrupted(paragraphs: Paragraph[], piece: Paragraph): Paragraph | undefined {
  const [line] = piece;
  if (line.inTable || line.monospaced !== lastOf(piece).monospaced || CAPTION.test(line.text))
    return undefined;
  for (const paragraph of paragraphs.slice(-LONGEST_INTERRUPTION).reverse()) {
    const above = lastOf(paragraph);
    const adjacent = paragraph === paragraphs.at(-1);
    if (line.page - above.page > 3) break;
    if (
      above.inTable ||
      above.cells.length > 2 ||
      !sameSize(above, line) ||
      CAPTION.test(paragraph[0].text)
    ) {
      if (above.size > 1.1 * line.size && above.column === line.column) break;
      continue;
    }
    const wordy = paragraph.length > 1 || countWords(above.text) >= 4;
    if (!wordy && !isFinished(above) && !(adjacent && startsSmall(line.text))) {
      if (above.column === line.column && !startsSmall(line.text)) break;
      continue;
    }
    if (isFinished(above) || opensItem(line, above) || (adjacent && above.column === line.column)) break;
    if (above.monospaced !== line.monospaced) break;
    if (startsSmall(line.text)) return paragraph;
    const sameFont = above.font === line.font || !above.oneFont || !line.oneFont;
    const isText = piece.length > 1 || isFinished(line);
    if (wordy && isText && sameFont && isFull(above, line) && above.column !== line.column) return paragraph;
    break;
  }
  return undefined;
}
