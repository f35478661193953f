import { countWords, endsSentence, isFigure, LABEL } from '../prose';
import type { Run } from './geometry';
import type { Line } from './lines';

const TABLE = String.raw`Tab(?:le|leau|elle|la)?|TAB(?:LE)?|Таблица|表`;
const FIGURE = String.raw`Fig(?:ure|ura)?|FIG(?:URE)?|Abb(?:ildung)?|Chart|Рис(?:унок)?|[图図]`;
const NUMBERED = String.raw`\.? ?(?:[A-Z]?\d+(?:\.\d+)*|[IVX]+)(?:[.:](?!\d)| ?[–—|] | - | [\p{Lu}\p{sc=Han}]|$)`;
/** Not a sentence that opens "Table 2 shows". */
export const CAPTION = new RegExp(`^(?:${TABLE}|${FIGURE})${NUMBERED}`, 'u');
const TABLE_CAPTION = new RegExp(`^(?:${TABLE})${NUMBERED}`, 'u');
const LEADERS = /(?:[.·…] ?){5} ?(?:\p{Sc}?\d|[ivxlc]+$)/u;

/** The lines of a page's columns that belong to a table, a table of contents or an index. */
export function tableLines(columns: Line[][], bodySize: number): Set<Line> {
  const captioned = columns
    .flat()
    .flatMap((line, index, lines) =>
      TABLE_CAPTION.test(line.text) ? smallTableBelow(lines.slice(index + 1), bodySize) : [],
    );
  return new Set([...captioned, ...columns.flatMap((lines) => (isIndex(lines) ? lines : rowsIn(lines)))]);
}

function isIndex(lines: Line[]): boolean {
  return (
    lines.filter(({ text }) => /, \d{1,3}(?:[–-]\d+)?,?$/.test(text)).length > Math.max(8, 0.5 * lines.length)
  );
}

function rowsIn(lines: Line[]): Line[] {
  const isRow = lines.map((line, index) => {
    if (LEADERS.test(line.text)) return true;
    const cells = cellsOf(line);
    if (cells.length < 2 || cells.some(({ text }) => countWords(text) >= 12)) return false;
    const figures = cells.slice(1).some(({ text }) => isFigure(text));
    const needed = figures ? 1 : 2;
    if (!figures && isJustified(line)) return false;
    return lines
      .slice(Math.max(0, index - 3), index + 4)
      .some((other) => other !== line && sharedEdges(cells, cellsOf(other)) >= needed);
  });

  return lines.flatMap((line, index) =>
    isRow[index] ? [line, ...[-1, 1].flatMap((step) => cellsBeside(lines, isRow, index, step))] : [],
  );
}

/** Headers, subheadings and wrapped cells: the narrow lines from a row up to the next that has several cells. */
function cellsBeside(lines: Line[], isRow: boolean[], row: number, step: number): Line[] {
  const { left, right, size } = lines[row];
  const passed: Line[] = [];
  let reached = 0;
  for (let index = row + step; lines[index] && passed.length < 8; index += step) {
    if (isRow[index]) return passed;
    const line = lines[index];
    const narrow = line.cells.every((cell) => cell.right - cell.left < 0.6 * (right - left));
    const near = Math.abs(line.y - lines[index - step].y) < 3 * size;
    if (!narrow || !near || line.size > 1.1 * size || endsSentence(line.text) || CAPTION.test(line.text))
      break;
    passed.push(line);
    if (cellsOf(line).length > 1) reached = passed.length;
  }
  return passed.slice(0, reached);
}

/** A table of words is known by its caption, and by type smaller than the body's. */
function smallTableBelow(lines: Line[], bodySize: number): Line[] {
  const end = lines.findIndex((line) => line.size > 0.93 * bodySize || CAPTION.test(line.text));
  const small = end < 0 ? lines : lines.slice(0, end);
  const divided = small.filter((line) => cellsOf(line).length > 1);
  if (divided.length < 3) return [];
  // Running text in small type may follow the table.
  const foot = divided[divided.length - 1].y;
  const rest = small.slice(small.indexOf(divided[0]));
  const prose = rest.findIndex(
    (_, index) =>
      index + 4 <= rest.length &&
      rest.slice(index, index + 4).every((line) => line.cells.length === 1 && countWords(line.text) >= 6),
  );
  return rest.slice(0, prose < 0 ? undefined : prose).filter(({ y, size }) => y < foot + 3 * size);
}

function cellsOf({ cells }: Line): Run[] {
  return cells[0].text.replace(LABEL, '') === '' ? cells.slice(1) : cells;
}

/** Single words, evenly spread. */
function isJustified({ cells }: Line): boolean {
  const gaps = cells.slice(1).map((cell, index) => cell.left - cells[index].right);
  return gaps.every((gap) => Math.abs(gap - gaps[0]) < 1);
}

/** How many cells after the first line up, at the left, the right or the middle, with one of the other row's. */
function sharedEdges(cells: Run[], others: Run[]): number {
  const linesUp = (a: Run, b: Run): boolean =>
    Math.min(
      Math.abs(a.left - b.left),
      Math.abs(a.right - b.right),
      Math.abs(a.left + a.right - b.left - b.right) / 2,
    ) <
    0.5 * a.size;
  return others.length < 2
    ? 0
    : cells.slice(1).filter((cell) => others.some((other) => linesUp(cell, other))).length;
}
