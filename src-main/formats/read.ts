/** Reads documents from files and folders. A format's code is loaded when its first file is met. */
import { readdir, readFile, stat } from 'node:fs/promises';
import { extname, parse } from 'node:path';
import { PithError, toFailure, type Failure } from '#shared/errors';
import type { ReadResult, Row, Text } from './document';
import { listFiles } from './folders';
import { checkBody, MAX_FILE_BYTES } from './limits';
import { DEFAULT_FIELD, readRows } from './rows';
import { tidyTitle } from './title';

export type { InputDocument, ReadFailure, ReadResult } from './document';

export interface ReadOptions {
  /** The column or key that holds the text, in files of one document a row. */
  field?: string;
}

type Format = { extensions: string[] } & (
  | { text(path: string): Promise<Text> }
  | { rows(path: string, field: string): Promise<AsyncIterable<Row> | Iterable<Row>> }
);

const FORMATS: Format[] = [
  {
    extensions: ['.txt', '.text', ''],
    text: async (path) => (await import('./plain-text')).readPlainText(await readWhole(path)),
  },
  {
    extensions: ['.md', '.markdown'],
    text: async (path) => (await import('./markdown')).readMarkdown(await readWhole(path)),
  },
  { extensions: ['.pdf'], text: async (path) => (await import('./pdf')).readPdf(await readWhole(path)) },
  { extensions: ['.docx'], text: async (path) => (await import('./docx')).readDocx(await readWhole(path)) },
  {
    extensions: ['.jsonl', '.ndjson', '.jsonl.gz', '.ndjson.gz'],
    rows: async (path) => (await import('./jsonl')).readJsonl(path),
  },
  {
    extensions: ['.csv', '.tsv'],
    rows: async (path, field) => (await import('./csv')).readCsv(await readWhole(path), field),
  },
];

/** Streams every document under `paths`, in order. It never throws: what cannot be read is a named failure. */
export async function* readDocuments(paths: string[], options: ReadOptions = {}): AsyncGenerator<ReadResult> {
  for (const path of await listFiles(paths)) yield* readDocumentsOf(path, options);
}

/** The same for one entry of `listFiles`. It gives at least one result. */
export async function* readDocumentsOf(
  path: string,
  { field = DEFAULT_FIELD }: ReadOptions,
): AsyncGenerator<ReadResult> {
  try {
    const format = await formatOf(path);
    if ('text' in format) {
      const { body, title = parse(path).name } = await format.text(path);
      checkBody(body);
      yield {
        document: { id: path, title: tidyTitle(title), body, source: path, reference: null, credit: null },
      };
      return;
    }
    let empty = true;
    for await (const result of readRows(await format.rows(path, field), { path, field })) {
      empty = false;
      yield result;
    }
    if (empty) throw new PithError('no-text', 'It has no rows');
  } catch (error) {
    yield { failure: { name: path, ...explain(error) } };
  }
}

async function formatOf(path: string): Promise<Format> {
  const status = await stat(path);
  if (status.isDirectory()) {
    await readdir(path); // Throws if the folder is closed, not empty.
    throw new PithError('no-text', 'The folder holds no files');
  }
  if (!status.isFile()) throw new PithError('unreadable-file', 'It is not a regular file');
  const name = path.toLowerCase();
  const extension = name.endsWith('.gz') ? `${extname(name.slice(0, -3))}.gz` : extname(name);
  const format = FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (!format) {
    const message = `Pith reads text, Markdown, PDF, DOCX, JSONL, CSV and TSV files, not ${extension}`;
    throw new PithError('unsupported-format', message);
  }
  if (status.size === 0) throw new PithError('no-text', 'The file is empty');
  return format;
}

async function readWhole(path: string): Promise<Buffer> {
  if ((await stat(path)).size > MAX_FILE_BYTES) {
    throw new PithError('too-large', `The file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`);
  }
  return readFile(path);
}

function explain(error: unknown): Failure {
  if (error instanceof PithError) return toFailure(error);
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR')
    return { code: 'missing-file', message: 'No such file or folder' };
  let { message } = toFailure(error);
  if (code === 'EACCES' || code === 'EPERM') message = 'Permission to read it is denied';
  if (code?.startsWith('Z_')) message = 'It is cut short, damaged, or not a gzip file';
  return { code: 'unreadable-file', message };
}
