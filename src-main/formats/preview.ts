import { PithError } from '#shared/errors';
import type { ReadOptions, RowPreview } from '#shared/formats';
import type { Row } from './document';
import { DEFAULT_FIELDS, findName } from './rows';
import { oneLine, shorten } from './title';

const ROWS = 5;
const CELL_CHARACTERS = 200;

export async function preview(rows: AsyncIterable<Row>, options: ReadOptions): Promise<RowPreview> {
  const first: Record<string, unknown>[] = [];
  let problem: string | undefined;
  let problems = 0;
  for await (const row of rows) {
    if ('fields' in row) first.push(row.fields);
    else [problem, problems] = [problem ?? row.problem, problems + 1];
    if (first.length === ROWS || problems === 1000) break;
  }
  if (first.length === 0)
    throw new PithError(problem ? 'unreadable-file' : 'no-text', problem ?? 'It has no rows');

  const columns = [...new Set(first.flatMap(Object.keys))].filter(Boolean);
  const pick = (key: keyof typeof DEFAULT_FIELDS): string | null =>
    findName(columns, options[key] ?? DEFAULT_FIELDS[key]) ?? null;
  const textIn = (column: string): number =>
    first.reduce((sum, { [column]: value }) => sum + (typeof value === 'string' ? value.length : 0), 0);
  return {
    columns,
    rows: first.map((fields) => columns.map((column) => toCell(fields[column]))),
    field: pick('field') ?? columns.toSorted((a, b) => textIn(b) - textIn(a)).find(textIn) ?? null,
    titleField: pick('titleField'),
    referenceField: pick('referenceField'),
  };
}

function toCell(value: unknown): string {
  const text = typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value);
  return shorten(oneLine(text.slice(0, 4 * CELL_CHARACTERS)), CELL_CHARACTERS);
}
