import Papa from 'papaparse';
import type { Briefing } from '#shared/briefing';
import { oneLine } from '../title';

/** Without it, Excel reads UTF-8 as a legacy code page. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^[=+\-@＝＋－＠]/;

export type Cell = string | number | null | undefined;

/** Text that a spreadsheet would take for a formula stays text, and numbers stay numbers. */
export function toCsv(rows: Cell[][]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? oneLine(cell) : cell)));
  const quotes = (cell: Cell): boolean => typeof cell === 'string';
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** A row for each document. */
export function writeCsv({ entries }: Briefing): string {
  const rows = entries.map(({ title, source, method, sentences }) => [
    title,
    source,
    method,
    sentences.map(({ text }) => text).join(' '),
    [...new Set(sentences.flatMap(({ page }) => page ?? []))].join('; '),
    sentences.some(({ generated }) => generated) ? 'yes' : 'no',
  ]);
  const header = ['title', 'source', 'method', 'summary', 'pages', 'generated'];
  return toCsv([header, ...rows]);
}
