/** Reads documents from files and folders. A format's code is loaded when its first file is met. */
import { readdir, stat } from 'node:fs/promises';
import { extname, parse } from 'node:path';
import { PithError, toFailure } from '#shared/errors';
import { formatOf, type Format, type ReadOptions, type RowPreview } from '#shared/formats';
import { emptyOutline } from '#shared/outline';
import type { ReadResult, Row, Text } from './document';
import { readBytes, readLines, readText } from './files';
import { listFiles } from './folders';
import { readJsonl } from './jsonl';
import { checkBody, MAX_BODY_CHARACTERS, MAX_SOURCE_CHARACTERS } from './limits';
import { preview } from './preview';
import { readRows } from './rows';
import { tidyTitle } from './title';

export type { ReadOptions, RowPreview } from '#shared/formats';
export type { InputDocument, ReadFailure, ReadResult } from './document';
export { listFiles };

type RowFormat = 'csv' | 'jsonl';

const READERS: Record<Exclude<Format, RowFormat>, (path: string, encoding?: string) => Promise<Text>> = {
  text: async (path, encoding) =>
    (await import('./plain-text')).readPlainText(await readText(path, MAX_BODY_CHARACTERS, encoding)),
  markdown: async (path, encoding) =>
    (await import('./markdown')).readMarkdown(await readText(path, MAX_BODY_CHARACTERS, encoding)),
  html: async (path, encoding) =>
    (await import('./web-page')).readWebPage(await readText(path, MAX_SOURCE_CHARACTERS, encoding)),
  pdf: async (path) => (await import('./pdf/read')).readPdf(await readBytes(path)),
  docx: async (path) => (await import('./docx')).readDocx(await readBytes(path)),
  odt: async (path) => (await import('./odt')).readOdt(await readBytes(path)),
  rtf: async (path) => (await import('./rtf')).readRtf(await readBytes(path)),
  epub: async (path) => (await import('./epub')).readEpub(await readBytes(path)),
  eml: async (path) => (await import('./eml')).readEml(await readBytes(path)),
};

/** Streams every document under `paths`, in order. It never throws: what cannot be read is a named failure. */
export async function* readDocuments(paths: string[], options: ReadOptions = {}): AsyncGenerator<ReadResult> {
  for (const path of await listFiles(paths)) yield* readDocumentsOf(path, options);
}

/** The same for one entry of `listFiles`. It gives at least one result. */
export async function* readDocumentsOf(path: string, options: ReadOptions = {}): AsyncGenerator<ReadResult> {
  try {
    const format = await checkFormat(path);
    if (format === 'csv' || format === 'jsonl') {
      let empty = true;
      for await (const result of readRows(rowsOf(path, format, options), path, options)) {
        empty = false;
        yield result;
      }
      if (empty) throw new PithError('no-text', 'It has no rows');
      return;
    }
    const { body, title, outline = emptyOutline() } = await READERS[format](path, options.encoding);
    checkBody(body);
    const name = tidyTitle(title ?? '') || tidyTitle(parse(path).name);
    yield { document: { id: path, title: name, body, outline, source: path, reference: null, credit: null } };
  } catch (error) {
    yield { failure: { name: path, ...toFailure(explain(error)) } };
  }
}

/** The start of a CSV, TSV or JSONL file. It throws a `PithError` that names the file. */
export function previewRows(path: string, options: ReadOptions = {}): Promise<RowPreview> {
  return naming(path, async () => {
    const format = await checkFormat(path);
    if (format === 'csv' || format === 'jsonl') return preview(rowsOf(path, format, options), options);
    throw new PithError('unsupported-format', 'Only CSV, TSV and JSONL files have rows');
  });
}

/** A whole text file, gzipped or not, with `\n` ending its lines. It throws a `PithError` that names the file. */
export function readTextFile(path: string): Promise<string> {
  return naming(path, async () => {
    await checkFile(path);
    const text = await readText(path, MAX_SOURCE_CHARACTERS);
    if (!/\S/.test(text)) throw new PithError('no-text', 'The file is empty');
    return text;
  });
}

async function* rowsOf(path: string, format: RowFormat, options: ReadOptions): AsyncGenerator<Row> {
  const lines = readLines(path, options.encoding);
  if (format === 'jsonl') yield* readJsonl(lines);
  else yield* (await import('./csv')).readCsv(lines, options);
}

async function checkFile(path: string): Promise<void> {
  const status = await stat(path);
  if (!status.isFile()) throw new PithError('unreadable-file', 'It is not a regular file');
  if (status.size === 0) throw new PithError('no-text', 'The file is empty');
}

async function checkFormat(path: string): Promise<Format> {
  if ((await stat(path)).isDirectory()) {
    const entries = await readdir(path); // Throws if the folder is closed.
    throw new PithError(
      'no-text',
      entries.length > 0 ? 'It is a folder with no document' : 'The folder is empty',
    );
  }
  await checkFile(path);
  const format = formatOf(path);
  if (format) return format;
  throw new PithError(
    'unsupported-format',
    `Pith does not read ${extname(path)} files. It reads PDF, DOCX, ODT, RTF, EPUB, HTML, EML, Markdown, text, CSV, TSV and JSONL`,
  );
}

async function naming<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    const { code, message } = explain(cause);
    throw new PithError(code, `${path}: ${message}`, { cause });
  }
}

function explain(error: unknown): PithError {
  if (error instanceof PithError) return error;
  const code = String((error as NodeJS.ErrnoException).code);
  if (code === 'ENOENT' || code === 'ENOTDIR') return new PithError('missing-file', 'No such file or folder');
  let { message } = toFailure(error);
  if (code === 'EACCES' || code === 'EPERM') message = 'Permission to read it is denied';
  if (code.startsWith('Z_')) message = 'It is cut short, damaged, or not a gzip file';
  return new PithError('unreadable-file', message);
}
