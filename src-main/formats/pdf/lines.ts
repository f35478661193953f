/** Joins the runs of one column into lines. */
import { isRightToLeft } from '../direction';
import { UNSPACED } from '../prose';
import { commonest, extentOf, lengthOf, level, usualSize, type Run } from './geometry';

export interface Line extends Run {
  /** Its stretches between wide gaps, in reading order. */
  cells: Run[];
  /** Whether all its letters are in one font. */
  oneFont: boolean;
  /** The note marks taken out of it, and whether it opened with one. */
  marks: string[];
  opensWithMark: boolean;
}

/** Gaps, in font sizes. */
const WORD_GAP = 0.13;
export const CELL_GAP = 1.2;

const MARK = /^(?:\d{1,3}|[*∗†‡§¶]+)(?: ?[,–-] ?(?:\d{1,3}|[*∗†‡§¶]+)?)*$|^,$/;
/** TeX draws an accent as a glyph of its own, before its letter. */
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '¨': '\u0308',
  ˆ: '\u0302',
  '˜': '\u0303',
  ˇ: '\u030c',
  '˘': '\u0306',
  '¸': '\u0327',
  '˚': '\u030a',
  '`': '\u0300',
};

/** Runs on one baseline, from the top of the page, each from the left. */
export function toRows(runs: Run[]): Run[][] {
  const rows: Run[][] = [];
  let anchor: Run | undefined;
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    if (anchor && level(anchor, run)) {
      rows[rows.length - 1].push(run);
      if (run.size > anchor.size || run.text.length > anchor.text.length + 3) anchor = run;
    } else {
      rows.push([run]);
      anchor = run;
    }
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export function toLines(runs: Run[], rightToLeft: boolean): Line[] {
  return toRows(runs)
    .map((row) => toLine(row, rightToLeft))
    .filter(({ text }) => text !== '');
}

export function toLine(row: Run[], pageRightToLeft: boolean): Line {
  const size = typeSize(row);
  const main = row.reduce((best, run) => (weigh(run, size) > weigh(best, size) ? run : best));
  const rightToLeft = pageRightToLeft && row.some(({ text }) => isRightToLeft(text));
  const runs = rightToLeft ? readFromRight(unnest(row)) : unnest(row);
  const cells: Run[] = [];
  const marks: string[] = [];
  let opensWithMark = false;
  let previous: Run | undefined;
  for (const run of runs) {
    const cell = cells.at(-1);
    const gap = cell ? Math.max(run.left - cell.right, cell.left - run.right) : Infinity;
    const raised = run.size < 0.88 * size && main.y - run.y > 0.15 * size && MARK.test(run.text.trim());
    let { text } = run;
    if (raised && cell && isPower(cell.text, text.trim())) {
      text = text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);
    } else if (raised) {
      if (cell?.text) marks.push(...(text.match(/\d+/g) ?? []));
      else opensWithMark = true;
      text = text.endsWith(' ') ? ' ' : '';
    }
    if (!cell || !previous || gap > CELL_GAP * size) {
      cells.push({ ...run, text });
    } else {
      const apart =
        (rightToLeft ? Math.max(run.left - previous.right, previous.left - run.right) : gap) / size;
      cell.text = append(cell.text, text, apart);
      Object.assign(cell, extentOf([cell, run]));
    }
    previous = run;
  }
  for (const cell of cells) cell.text = tidy(cell.text);
  const filled = cells.filter(({ text }) => text !== '');
  const worded = row.filter(({ text }) => /\p{L}/u.test(text));
  const font = commonest(worded, (run) => run.font, lengthOf) ?? main.font;
  return {
    ...extentOf(row),
    text: filled.map(({ text }) => text).join(' '),
    y: main.y,
    size,
    font,
    monospaced: row.every(({ monospaced }) => monospaced),
    oneFont: worded.every((run) => run.font === font),
    cells: filled,
    marks,
    opensWithMark,
  };
}

/** What is drawn later into a gap, such as a mark in another font, lies inside the run that spans the gap. */
function unnest(row: Run[]): Run[] {
  const runs: Run[] = [];
  for (const run of row) {
    const outer = runs.at(-1);
    const parts =
      outer && run.right > run.left && run.right < outer.right - 0.3 * outer.size
        ? splitAround(outer, run)
        : undefined;
    if (parts) runs.splice(-1, 1, parts[0], run, parts[1]);
    else runs.push(run);
  }
  return runs;
}

/** At the space nearest to where `inner` lies. The parts are given from the left. */
function splitAround(outer: Run, inner: Run): [Run, Run] | undefined {
  const { text, left, right, size } = outer;
  const backward = isRightToLeft(text);
  const share = ((inner.left + inner.right) / 2 - left) / (right - left);
  const estimate = text.length * (backward ? 1 - share : share);
  const [space] = Array.from(text.matchAll(/ /g), ({ index }) => index).sort(
    (a, b) => Math.abs(a - estimate) - Math.abs(b - estimate),
  );
  if (!(Math.abs(space - estimate) < 8) || inner.left < left + 0.3 * size) return undefined;
  // Closing punctuation and note marks keep to the word before them, and an opening bracket to the word after.
  const opens = /^[\p{Ps}\p{Pi}]/u.test(inner.text);
  const [before, after] = [
    text.slice(0, space + Number(opens || /^\p{L}/u.test(inner.text))),
    text.slice(space + Number(opens)),
  ];
  return [
    { ...outer, text: backward ? after : before, right: inner.left },
    { ...outer, text: backward ? before : after, left: inner.right },
  ];
}

/** Small capitals are part of the larger type beside them. */
function typeSize(row: Run[]): number {
  const size = usualSize(row);
  const small = row.filter(({ text }) => /\p{Ll}{2}/u.test(text));
  const around = small.length > 0 ? usualSize(small) : size;
  return around > size && around < 1.35 * size ? around : size;
}

const weigh = (run: Run, size: number): number => (Math.abs(run.size - size) < 0.1 ? run.text.length : 0);

/** As in "km²" and "10⁶", where a raised number is no note mark. */
function isPower(before: string, raised: string): boolean {
  return (
    /^\d+$/.test(raised) && /(?:(?<![\p{L}’'])(?:[A-Za-z]|[kcm]m|ft)|(?<!\d)\d{1,3})$/u.test(before.slice(-8))
  );
}

function append(text: string, next: string, gap: number): string {
  const accent = ACCENTS[text.slice(-1)];
  if (accent && gap < 0 && /^\p{L}/u.test(next)) {
    return text.slice(0, -1) + (next[0].replace('ı', 'i') + accent).normalize() + next.slice(1);
  }
  if (/[A-Za-z]$/.test(text.slice(-1)) && isRightToLeft(next.charAt(0))) return `${text} ${next}`;
  const unspaced = UNSPACED.test(text.slice(-1)) && UNSPACED.test(next.charAt(0));
  return text && next && gap > (unspaced ? 0.45 : WORD_GAP) ? `${text} ${next}` : text + next;
}

function tidy(text: string): string {
  return text
    .replace(/(?<=\p{sc=Latin})[\p{Cc}\p{Co}](?=\p{sc=Latin})/gu, '\ufffd') // A letter that the font does not name.
    .replace(/[\p{Cc}\p{Co}]/gu, '')
    .replaceAll('\u0e4d\u0e32', '\u0e33') // Thai sara am is drawn as two glyphs.
    .replace(/\s+(?=\p{Mn})|\u00ad(?!$)/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Right to left, but stretches of Latin words and numbers keep their own order. */
function readFromRight(row: Run[]): Run[] {
  const stretches: Run[][] = [];
  const isLatin = (run?: Run): boolean => !!run && /[\p{L}\p{N}]/u.test(run.text) && !isRightToLeft(run.text);
  row.forEach((run, index) => {
    const open = stretches.at(-1);
    const inside = isLatin(run) || (!isRightToLeft(run.text) && isLatin(row[index + 1]));
    const near = index > 0 && run.left - row[index - 1].right < CELL_GAP * run.size;
    if (open && isLatin(open[0]) && inside && near) open.push(run);
    else stretches.push([run]);
  });
  return stretches.reverse().flat();
}
