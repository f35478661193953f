/** Reading order: a page is cut at its gutters, from the layout alone, whatever order it is drawn in. */
import { countWords, endsSentence, isFigure, LABEL, startsSmall } from '../prose';
import { extentOf, groupBy, level, usualSize, type Run } from './geometry';
import { CELL_GAP, toLines, type Line } from './lines';

/** The narrowest gutter, in font sizes. */
const GUTTER = 0.6;
/** A gap this tall in all columns holds a picture that spans them. */
const PICTURE = 16;
const EDGES_TRIED = 12;
const DEEPEST = 12;

/** Runs drawn one after another along a line. No gutter passes between them. */
interface Piece extends Run {
  runs: Run[];
  /** Its place in the order of drawing. */
  drawn: number;
}

/** `start` to `end` are the pieces, sorted from the top, that the gutter parts into `left` and `right`. */
interface Cut {
  start: number;
  end: number;
  left: Piece[];
  right: Piece[];
}

/** The page's columns, and the stretches that span them, in reading order. */
export function toColumns(runs: Run[], rightToLeft: boolean): Line[][] {
  const linesOf = (pieces: Piece[]): Line[] =>
    toLines(
      pieces.flatMap((piece) => piece.runs),
      rightToLeft,
    );

  function divide(pieces: Piece[], depth: number): Line[][] {
    if (pieces.length === 0) return [];
    const cuts = depth < DEEPEST ? cutsOf(pieces).slice(0, EDGES_TRIED) : [];
    for (const cut of cuts) {
      const [first, second] = rightToLeft ? [cut.right, cut.left] : [cut.left, cut.right];
      const [before, after] = [linesOf(first), linesOf(second)];
      if (!areSideBySide(before, after)) continue;
      const parts = areColumns(before, after) ? [first, second] : labelledRows(first, second, before, after);
      if (!parts) continue;
      return [pieces.slice(0, cut.start), ...parts, pieces.slice(cut.end)].flatMap((part) =>
        divide(part, depth + 1),
      );
    }
    return [linesOf(pieces)];
  }
  return divide(
    toPieces(runs).sort((a, b) => a.y - b.y),
    0,
  ).filter((lines) => lines.length > 0);
}

function toPieces(runs: Run[]): Piece[] {
  const pieces: Piece[] = [];
  for (const run of runs) {
    const piece = pieces.at(-1);
    const gap = piece ? Math.max(run.left - piece.right, piece.left - run.right) : Infinity;
    if (piece && level(piece, run) && gap < CELL_GAP * Math.min(run.size, piece.size)) {
      if (run.text.length > piece.text.length)
        Object.assign(piece, { text: run.text, y: run.y, size: run.size });
      Object.assign(piece, extentOf([piece, run]));
      piece.runs.push(run);
    } else {
      pieces.push({ ...run, runs: [run], drawn: pieces.length });
    }
  }
  return pieces;
}

/** Empty upright strips beside the edges that most pieces share, the tallest first. */
function cutsOf(pieces: Piece[]): Cut[] {
  const size = usualSize(pieces);
  const width = GUTTER * size;
  const { left, right } = extentOf(pieces);
  const strips = pieces
    .flatMap((piece) => [Math.floor(piece.left - 1 - width), Math.ceil(piece.right + 1)])
    .filter((from) => from > left && from + width < right);
  const heightOf = ({ start, end }: Cut): number => pieces[end - 1].y - pieces[start].y;
  return [...groupBy(strips, (from) => from)]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, 2 * EDGES_TRIED)
    .flatMap(([from]) => cutsAlong(pieces, from, from + width))
    .filter((cut) => {
      // Over a few lines, spaces in justified text can line up by chance.
      const gap = extentOf(cut.right).left - extentOf(cut.left).right;
      const drawnApart = cut.left[cut.left.length - 1].drawn < cut.right[0].drawn;
      return heightOf(cut) > (gap > 2 * size || drawnApart ? 0.8 : 3) * size;
    })
    .sort((a, b) => heightOf(b) - heightOf(a));
}

function cutsAlong(pieces: Piece[], from: number, to: number): Cut[] {
  const cuts: Cut[] = [];
  let open = 0;
  for (let index = 0; index <= pieces.length; index++) {
    const next = pieces[index];
    const blocker = next && next.right > from && next.left < to ? next : undefined;
    const picture = index > open && next?.y - pieces[index - 1].y > PICTURE * pieces[index - 1].size;
    if (next && !blocker && !picture) continue;
    let [start, end] = [open, index];
    while (open > 0 && start < end && level(pieces[open - 1], pieces[start])) start++;
    while (blocker && start < end && level(blocker, pieces[end - 1])) end--;
    // A heading that is nearer to the wide text below belongs to that text.
    if (blocker && end - start > 2 && blocker.y - pieces[end - 1].y < pieces[end - 1].y - pieces[end - 2].y)
      end--;
    open = blocker ? index + 1 : index;
    const beside = pieces.slice(start, end);
    const left = beside.filter((piece) => piece.right <= from);
    if (left.length > 0 && left.length < beside.length) {
      cuts.push({ start, end, left, right: beside.filter((piece) => piece.right > from) });
    }
  }
  return cuts;
}

function areSideBySide(a: Line[], b: Line[]): boolean {
  const reaches = (upper: Line[], [lower]: Line[]): boolean =>
    upper[upper.length - 1].y > lower.y - 0.6 * lower.size;
  return a.length > 0 && b.length > 0 && reaches(a, b) && reaches(b, a);
}

/** Words beside running text, as in a glossary or a table of comments: each label is read, and then its text. */
function labelledRows(
  labels: Piece[],
  text: Piece[],
  labelLines: Line[],
  textLines: Line[],
): Piece[][] | undefined {
  const worded = labelLines.filter(
    (line) => /\p{L}{2}/u.test(line.text.replace(LABEL, '')) && line.cells.length === 1,
  );
  if (worded.length < 0.8 * labelLines.length || !flows(textLines)) return undefined;
  const starts = labelLines.filter((line, index) => {
    const beside = textLines.findIndex((other) => level(other, line));
    return (
      index > 0 &&
      (line.y - labelLines[index - 1].y > 1.7 * line.size ||
        (beside > 0 && endsSentence(textLines[beside - 1].text) && !startsSmall(line.text)))
    );
  });
  const rowOf = (piece: Piece): number =>
    starts.findLastIndex((line) => piece.y > line.y || level(piece, line));
  const [labelRows, textRows] = [groupBy(labels, rowOf), groupBy(text, rowOf)];
  return [-1, ...starts.keys()].flatMap((row) => [labelRows.get(row) ?? [], textRows.get(row) ?? []]);
}

/** As opposed to the columns of a table, or to labels beside their text, which are read across. */
function areColumns(left: Line[], right: Line[]): boolean {
  const [leftIsText, rightIsText] = [isText(left), isText(right)];
  if (leftIsText === rightIsText) return leftIsText;
  const [text, other] = leftIsText ? [left, right] : [right, left];

  if (
    !flows(text) &&
    other.filter(({ cells }) => cells.some((cell) => isFigure(cell.text))).length > 0.4 * other.length
  )
    return false;
  const aligned = other.filter((line) => text.some(({ y }) => Math.abs(y - line.y) < 0.25 * line.size));
  const { left: from, right: to } = extentOf(other);
  return aligned.length < 0.7 * other.length || (flows(text) && to - from > 12 * text[0].size);
}

function flows(lines: Line[]): boolean {
  return lines.filter(runsOn).length > 0.35 * lines.length;
}

function isText(lines: Line[]): boolean {
  const wordy = lines.filter(
    (line, index) =>
      runsOn(line, index, lines) ||
      (line.cells.some(({ text }) => countWords(text) >= 6) &&
        !isFigure(line.cells[line.cells.length - 1].text)),
  );
  return wordy.length >= Math.min(8, 0.4 * lines.length);
}

/** Whether a line goes on with the sentence of the line above. */
function runsOn(line: Line, index: number, lines: Line[]): boolean {
  const above = lines[index - 1];
  if (!above || line.y - above.y > 2.6 * line.size) return false;
  const words = countWords(above.cells[0].text);
  if (startsSmall(line.text) || (endsSentence(line.text) && !endsSentence(above.text))) return words >= 3;
  // In a script without capitals, a full line is the sign.
  const { right } = extentOf(lines.slice(Math.max(0, index - 4), index + 4));
  return words >= 5 && /^\p{Lo}/u.test(line.text) && right - above.right < 2 * line.size;
}
