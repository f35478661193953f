/** Takes out what is printed around the text: running headers and footers, and page and line numbers. */
import { endsSentence } from '../prose';
import { groupBy, type Page, type Run } from './geometry';
import { toLine, toRows } from './lines';

const MOST_ROWS = 5;
/** The least gap, in font sizes, between furniture and the text. */
const APART = 1.6;
/** Shares of the page's height: where furniture may lie, and where body text hardly does. */
const MARGIN = 0.25;
const OUTER_MARGIN = 0.075;
/** Small type this near the edge is furniture, even on a single page. */
const RIM = 0.035;
const PAGE_NUMBER =
  /^(?:page |p\. ?|seite |página |стр\. ?|第 ?)?[-–—[(]? ?(?:\d{1,4}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|\/|von|de|sur|из) ?\d{1,4})? ?[-–—\])页]?$/i;

/** A row near the top or the foot of a page. */
interface EdgeRow extends Run {
  page: Page;
  runs: Run[];
  /** The distance to the next row inward, in font sizes. */
  gap: number;
  /** What it would share with the same header on another page. */
  keys: string[];
}

export function withoutFurniture(pages: Page[], bodySize: number): Page[] {
  const edges = pages.flatMap((page) => {
    const rows = toRows(page.runs);
    return [edgeRows(page, rows, 0), edgeRows(page, rows.toReversed(), page.height)];
  });
  const countAlike = counter(edges.flat(), 8, ({ keys }) => keys);
  const repeats = (row: EdgeRow): boolean => {
    const amidText = !isOutermost(row.y, row.page) && row.gap < 2 * APART;
    // A sentence in the body's type, or a large heading, may simply open several pages.
    if (amidText && row.size > 0.95 * bodySize && endsSentence(row.text)) return false;
    const often = Math.max(
      2,
      row.size > 1.15 * bodySize ? 0.6 * pages.length : Math.min(3, pages.length / 3),
    );
    const atRim =
      Math.min(row.y, row.page.height - row.y) < RIM * row.page.height && row.size < 0.93 * bodySize;
    return atRim || PAGE_NUMBER.test(row.text) || countAlike(row) >= often;
  };
  const repeated = new Set(edges.flat().filter((row) => row.gap >= APART && repeats(row)));
  // A header that names its section may occur once, but it stands where the others do.
  const countInPlace = counter([...repeated], 2, ({ size }) => [`${Math.round(size)}`]);
  const inPlace = (row: EdgeRow): boolean =>
    !endsSentence(row.text) && countInPlace(row) >= Math.max(3, 0.6 * pages.length);

  const furniture = new Set<Run>();
  for (const rows of edges) {
    const body = rows.findIndex((row) => !repeats(row) && !inPlace(row));
    const outer = body < 0 ? rows : rows.slice(0, body);
    const last = outer.findLastIndex((row) => row.gap >= APART || PAGE_NUMBER.test(row.text));
    for (const row of outer.slice(0, last + 1)) row.runs.forEach((run) => furniture.add(run));
  }
  const cleared = pages.map((page) => ({
    ...page,
    runs: withoutLineNumbers(page.runs.filter((run) => !furniture.has(run))),
  }));
  return cleared.some(({ runs }) => runs.length > 0) ? cleared : pages;
}

function isOutermost(y: number, { height }: Page): boolean {
  return Math.min(y, height - y) < OUTER_MARGIN * height;
}

/** `rows` go inward from the page's edge at height `edge`. */
function edgeRows(page: Page, rows: Run[][], edge: number): EdgeRow[] {
  const lines = rows.slice(0, MOST_ROWS + 1).map((runs) => ({ ...toLine(runs, false), runs }));

  return lines
    .slice(0, MOST_ROWS)
    .filter(({ y }) => Math.abs(y - edge) < MARGIN * page.height)
    .map((line, index) => {
      const inner = lines[index + 1];
      const folios = [/^\d{1,4}\b/, /\b\d{1,4}$/].flatMap((end) => end.exec(line.text) ?? []);
      const wording = line.text.replace(/\d+/g, '#').replace(/\s/g, '');
      // The first page often has its header in a shorter form.
      const opening = isOutermost(line.y, page) ? [wording.slice(0, 30)] : [];
      // A number that keeps step with the pages is theirs, unless it is in a sentence.
      const counting = endsSentence(line.text) ? [] : folios.map((folio) => `${Number(folio) - page.number}`);
      const distance = inner ? Math.abs(inner.y - line.y) / Math.min(line.size, inner.size) : APART;
      // Browsers print their header close above the text, but in smaller type.
      const gap =
        isOutermost(line.y, page) && line.size < 0.93 * inner?.size ? Math.max(distance, APART) : distance;
      return { ...line, page, gap, keys: [wording, ...counting, ...opening] };
    });
}

/** Counts the rows that share a key with a given row, at about its height. */
function counter(
  rows: EdgeRow[],
  tolerance: number,
  keysOf: (row: EdgeRow) => string[],
): (row: EdgeRow) => number {
  const placeOf = ({ y, page }: EdgeRow): number =>
    Math.round((y < page.height / 2 ? y : y - page.height) / tolerance);
  const places = groupBy(
    rows.flatMap((row) => [...new Set(keysOf(row))].map((key) => `${placeOf(row)} ${key}`)),
    (place) => place,
  );
  const near = (row: EdgeRow, key: string): number =>
    [-1, 0, 1].reduce((sum, step) => sum + (places.get(`${placeOf(row) + step} ${key}`)?.length ?? 0), 0);
  return (row) => Math.max(...keysOf(row).map((key) => near(row, key)));
}

/** Manuscripts and court papers count their lines down the margin. */
function withoutLineNumbers(runs: Run[]): Run[] {
  const isNumber = ({ text }: Run): boolean => /^\d{1,4}$/.test(text);
  const margin = runs.reduce((least, run) => (isNumber(run) ? least : Math.min(least, run.left)), Infinity);
  const numbers = runs.filter((run) => isNumber(run) && run.right < margin).sort((a, b) => a.y - b.y);
  const counting =
    numbers.length >= 15 &&
    numbers.every(({ text }, index) => Number(text) === Number(numbers[0].text) + index);
  return counting ? runs.filter((run) => !isNumber(run) || run.right >= margin) : runs;
}
