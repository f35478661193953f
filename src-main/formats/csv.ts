/** CSV and TSV, with whatever delimiter, and whatever stands above the header. */
import Papa from 'papaparse';
import { PithError } from '#shared/errors';
import type { ReadOptions } from '#shared/formats';
import type { Row } from './document';
import { checkLength, MAX_SOURCE_CHARACTERS } from './limits';
import { DEFAULT_FIELDS, findName, missingField, sameName } from './rows';

/** The first never occurs, so that a file of one column keeps the commas in its text. */
const DELIMITERS = [Papa.UNIT_SEP, '\t', ', ', ',', '; ', ';', '|'];
const HEADER_WITHIN_LINES = 200;
const OPENING_CHARACTERS = 2 ** 18;
const LONGEST_NAME = 100;

interface Header {
  delimiter: string;
  /** How many lines the file has up to the header's end. */
  lines: number;
  number: number;
  names: string[];
  /** How many of the rows below have as many cells, and how many have not. */
  support: number;
  misfits: number;
}

const isBlank = (cell: string): boolean => cell.trim() === '';
const filled = (cells: string[]): number => cells.filter((cell) => !isBlank(cell)).length;

/** Rows are numbered as a spreadsheet shows them. `field` helps to find the header. */
export async function* readCsv(
  lines: AsyncGenerator<string>,
  { field = DEFAULT_FIELDS.field, titleField, referenceField }: ReadOptions,
): AsyncGenerator<Row> {
  try {
    const opening: string[] = [];
    for (let size = 0; opening.length < HEADER_WITHIN_LINES && size < OPENING_CHARACTERS;) {
      const { done, value } = await lines.next();
      if (done) break;
      opening.push(value);
      size += value.length;
    }
    const header = findHeader(opening.join('\n'), field);
    if (!header) return;
    const { names } = header;
    if (names.filter((name) => sameName(name, field)).length > 1) {
      throw new PithError('missing-field', `Two columns are called "${field}": rename one`);
    }
    const unmet = [titleField, referenceField].find((name) => name && !findName(names, name));
    if (unmet) throw missingField(unmet, names);
    let { number } = header;
    for await (const { cells, misquoted } of readCells(
      opening.slice(header.lines),
      lines,
      header.delimiter,
    )) {
      number++;
      const isFence = cells.length === 1 && cells[0].trim() === '```';
      if (
        isFence ||
        cells.every(isBlank) ||
        names.every((name, column) => sameName(name, cells[column] ?? ''))
      )
        continue;
      if (misquoted && cells.length !== names.length) {
        yield { number, problem: 'A quotation mark is out of place, or is never closed' };
      } else if (filled(cells.slice(names.length)) > 0) {
        yield {
          number,
          problem: `The row has ${cells.length} cells and the header ${names.length}: quote its text`,
        };
      } else {
        yield {
          number,
          fields: Object.fromEntries(names.map((name, column) => [name, cells[column] ?? ''])),
        };
      }
    }
  } finally {
    await lines.return(undefined);
  }
}

/** Those who type a space after each delimiter often leave it out before a quoted cell. */
function spaceOut(row: string, delimiter: string): string {
  if (!delimiter.endsWith(' ')) return row;
  const quotedCell = new RegExp(`(^|${delimiter}?)("[^"]*(?:""[^"]*)*"?)`, 'g');
  return row.replace(quotedCell, (_, before: string, cell: string) => (before && delimiter) + cell);
}

/**
 * Where quotation marks break the rules, as in TSV written without quoting, the row's first line is split as it
 * stands and reading goes on below it. So one stray mark does not take in the rows that follow.
 */
async function* readCells(
  opening: string[],
  lines: AsyncIterator<string>,
  delimiter: string,
): AsyncGenerator<{ cells: string[]; misquoted?: true }> {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const waiting = opening.toReversed();
  let held: string[] = [];
  let characters = 0;
  for (;;) {
    const line: string | undefined = waiting.pop() ?? (await lines.next()).value;
    if (line === undefined && held.length === 0) return;
    if (line !== undefined) {
      held.push(line);
      checkLength((characters += line.length + 1), MAX_SOURCE_CHARACTERS, 'A row');
      // Marks in pairs cannot close a quoted cell.
      if (held.length > 1 && !line.replaceAll('""', '').includes('"')) continue;
    }
    const { data, errors } = parser.parse(spaceOut(held.join('\n'), delimiter), 0, false) as Papa.ParseResult<
      string[]
    >;
    if (errors[0]?.code === 'MissingQuotes' && line !== undefined) continue;
    if (errors.length === 0) {
      yield { cells: data[0] ?? [] };
    } else {
      yield { cells: held[0].split(delimiter), misquoted: true };
      while (held.length > 1) waiting.push(held.pop() as string);
    }
    [held, characters] = [[], 0];
  }
}

/** The widest early row that names `field`. Failing that, the row of short cells with most rows like it below. */
function findHeader(opening: string, field: string): Header | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => candidatesIn(opening, delimiter));
  const best = (headers: Header[], score: (header: Header) => number): Header | undefined =>
    headers.toSorted((a, b) => score(b) - score(a))[0];

  const naming = candidates.filter(({ names }) => names.some((name) => sameName(name, field)));
  const tabular = candidates.filter(({ names, support }) => filled(names) > 1 && support > 0);
  return (
    best(naming, ({ names, misfits }) => filled(names) + 1 / (2 + misfits)) ??
    best(tabular, ({ support }) => support) ??
    candidates[0] ??
    refuseHeadless(opening)
  );
}

function candidatesIn(opening: string, delimiter: string): Header[] {
  const rows = Papa.parse<string[]>(opening, { delimiter, newline: '\n' }).data;
  let lines = 0;
  return rows.flatMap((cells, index) => {
    lines += cells.join('').split('\n').length;
    if (filled(cells) === 0 || cells.some((cell) => cell.length > LONGEST_NAME)) return [];
    const support = rows.slice(index + 1).filter((row) => row.length === cells.length).length;
    // After a space, the parser leaves a name's quotation marks on it.
    const names = cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    return {
      delimiter,
      lines,
      number: index + 1,
      names,
      support,
      misfits: rows.length - index - 1 - support,
    };
  });
}

function refuseHeadless(opening: string): undefined {
  if (!isBlank(opening))
    throw new PithError('missing-field', 'It has no header: add a row that names the columns');
}
