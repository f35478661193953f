import Papa from 'papaparse';
import { decode } from './decode';
import type { Row } from './document';
import { missingField, sameName } from './rows';

/** The first never occurs, so that a file of one column keeps the commas in its text. */
const DELIMITERS = [Papa.UNIT_SEP, ',', ';', '\t', '|'];
const HEADER_WITHIN_ROWS = 50;

interface Header {
  delimiter: string;
  index: number;
  names: string[];
}

const isBlank = (cell: string): boolean => cell.trim() === '';

/** Reads CSV or TSV. Rows are numbered as a spreadsheet shows them. */
export function* readCsv(bytes: Buffer, field: string): Generator<Row> {
  const text = decode(bytes);
  const header = findHeader(text, field);
  if (!header) return;
  const { delimiter, names } = header;
  let table = Papa.parse<string[]>(text, { delimiter });
  // Many programs write TSV without quoting, so a cell may simply open with a quotation.
  if (delimiter === '\t' && table.errors.length > 0) table = Papa.parse(text, { delimiter, fastMode: true });
  const misquoted = new Set(table.errors.map((error) => error.row));

  for (let index = header.index + 1; index < table.data.length; index++) {
    const cells = table.data[index];
    const number = index + 1;
    if (cells.every(isBlank) || names.every((name, column) => sameName(name, cells[column] ?? ''))) continue;
    if (misquoted.has(index)) {
      yield { number, problem: 'A quotation mark is out of place, and may have taken in the rows after it' };
    } else if (!cells.slice(names.length).every(isBlank)) {
      yield {
        number,
        problem: `The row has ${cells.length} cells and the header ${names.length}: quote its text`,
      };
    } else {
      yield { number, fields: Object.fromEntries(names.map((name, column) => [name, cells[column] ?? ''])) };
    }
  }
}

/** The header is the widest early row that names `field`, whatever the delimiter and whatever stands above. */
function findHeader(text: string, field: string): Header | undefined {
  const opening = text.slice(0, 2 ** 16);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(opening, { delimiter, preview: HEADER_WITHIN_ROWS })
      .data.map((names, index) => ({ delimiter, index, names }))
      .filter(({ names }) => !names.every(isBlank)),
  );
  if (candidates.length === 0) return undefined;
  const width = ({ names }: Header): number => names.filter((name) => !isBlank(name)).length;
  const widest = (headers: Header[]): Header => headers.reduce((a, b) => (width(b) > width(a) ? b : a));

  const headers = candidates.filter(({ names }) => names.some((name) => sameName(name, field)));
  if (headers.length > 0) return widest(headers);
  const shortCells = candidates.filter(({ names }) => names.every((name) => name.length <= 40));
  throw missingField(field, shortCells.length > 0 ? widest(shortCells).names : []);
}
