/** Turns the rows of JSONL and CSV files into documents. */
import { PithError, toFailure } from '#shared/errors';
import type { ReadOptions } from '#shared/formats';
import { emptyOutline } from '#shared/outline';
import type { InputDocument, ReadResult, Row } from './document';
import { checkBody } from './limits';
import { openingOf, tidyTitle } from './title';

export const DEFAULT_FIELDS = { field: 'text', titleField: 'title', referenceField: 'summary' };

export function sameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** The field of exactly that name, else one that differs only in letter case. */
export function findName(names: string[], wanted: string): string | undefined {
  if (wanted === '') return undefined;
  return names.includes(wanted) ? wanted : names.find((name) => sameName(name, wanted));
}

export function missingField(field: string, names: string[]): PithError {
  const others = names.map((name) => name.trim()).filter(Boolean);
  const found = others.length > 0 ? ` (there are: ${others.slice(0, 20).join(', ')})` : '';
  return new PithError('missing-field', `No field is called "${field}"${found}. Name the field to read`);
}

/** A file in which no row has the field fails once, not once a row. */
export async function* readRows(
  rows: AsyncIterable<Row>,
  path: string,
  options: ReadOptions,
): AsyncGenerator<ReadResult> {
  const withoutField: Extract<ReadResult, { failure: unknown }>[] = [];
  let found = false;
  for await (const row of rows) {
    const result = readRow(row, `${path}:${row.number}`, options);
    if (!found && 'failure' in result && result.failure.code === 'missing-field') {
      withoutField.push(result);
      continue;
    }
    found ||= 'document' in result;
    yield* withoutField.splice(0);
    yield result;
  }
  if (withoutField.length > 0) yield { failure: { ...withoutField[0].failure, name: path } };
}

function readRow(row: Row, source: string, options: ReadOptions): ReadResult {
  if ('problem' in row) return { failure: { name: source, code: 'unreadable-file', message: row.problem } };
  try {
    return { document: toDocument(row.fields, source, options) };
  } catch (error) {
    return { failure: { name: source, ...toFailure(error) } };
  }
}

function toDocument(fields: Record<string, unknown>, source: string, options: ReadOptions): InputDocument {
  const {
    field = DEFAULT_FIELDS.field,
    titleField = DEFAULT_FIELDS.titleField,
    referenceField = DEFAULT_FIELDS.referenceField,
  } = options;
  const names = Object.keys(fields);
  const valueOf = (wanted: string): unknown => {
    const name = findName(names, wanted);
    return name === undefined ? undefined : fields[name];
  };
  const textOf = (wanted: string): string | null => {
    const value = valueOf(wanted);
    return typeof value === 'string' && value.trim() ? value : null;
  };

  const body = valueOf(field);
  if (body === undefined) throw missingField(field, names);
  if (typeof body !== 'string') throw new PithError('no-text', `The field "${field}" does not hold text`);
  checkBody(body);
  const id = valueOf('id');
  return {
    id: typeof id === 'number' ? id : (textOf('id')?.trim() ?? source),
    title: tidyTitle(textOf(titleField) ?? openingOf(body)),
    body,
    outline: emptyOutline(),
    source,
    reference: textOf(referenceField)?.trim() ?? null,
    credit: textOf('credit'),
  };
}
