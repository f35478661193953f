import Papa from 'papaparse';
import type { Briefing } from '#shared/briefing';
import { oneLine } from '../title';

/** Without it, Excel reads UTF-8 as a legacy code page. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^[=+\-@＝＋－＠]/;

/** A row for each document. */
export function writeCsv({ entries }: Briefing): string {
  const rows = entries.map(({ title, source, method, sentences }) => [
    oneLine(title),
    oneLine(source),
    method,
    oneLine(sentences.map(({ text }) => text).join(' ')),
    [...new Set(sentences.flatMap(({ page }) => page ?? []))].join('; '),
    sentences.some(({ generated }) => generated) ? 'yes' : 'no',
  ]);
  const header = ['title', 'source', 'method', 'summary', 'pages', 'generated'];
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}
