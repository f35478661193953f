/** Each item is a file. */
import { stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { formatOf, type ReadOptions } from '#shared/formats';
import { READING_LIMITS } from '../../limits';
import type { InputDocument, ReadFailure } from '../../formats/read';
import { addDocuments, admit } from '../../library/add';
import { getTitle } from '../../library/documents';
import { beginFile, continueFile, documentsOfFile, forgetFile, type FileVersion } from '../../library/files';
import type { NewDocument, PreparedDocument } from '../../library/prepare';
import { packagePath } from '../../paths';
import type { Outcome } from '../messages';
import type { Kind } from './kind';

export const SAMPLES = packagePath('resources/samples/samples.jsonl');

/** A file of many documents is reported in parts of about this size. */
const PART_CHARACTERS = 200_000;
const PART_ROWS = 200;

/** How many of a file's rows are stored. It holds only while the file is unchanged. */
interface Bookmark {
  rows: number;
  stamp: string;
}

interface Part {
  file: FileVersion;
  documents: PreparedDocument[];
  /** For a file that was not read, as it has not changed. */
  unchanged?: true;
  first: boolean;
  last: boolean;
  failed: boolean;
}

async function stampOf(path: string, options: ReadOptions): Promise<string> {
  const status = await stat(path).catch(() => undefined);
  const { field, titleField, referenceField, encoding } = options;
  return JSON.stringify([
    status?.size,
    status?.mtimeMs,
    status?.ctimeMs,
    field,
    titleField,
    referenceField,
    encoding,
  ]);
}

function originOf(
  { source }: InputDocument,
  path: string,
  directory: string,
): Pick<NewDocument, 'source' | 'path' | 'format'> {
  if (path === SAMPLES) return { source: null, path: null, format: 'text' };
  const format = formatOf(path)!;
  // An upload is deleted once it is imported.
  const isUpload = path.startsWith(join(directory, 'uploads') + sep);
  return isUpload ? { source: basename(source), path: null, format } : { source, path, format };
}

export const labelOf = ([first, ...others]: string[]): string =>
  basename(first) + (others.length > 0 ? ` and ${others.length} more` : '');

export const importKind: Kind<string, ReadOptions, Part, Bookmark> = {
  limits: READING_LIMITS,
  label: labelOf,

  async *run({ target: path, bookmark }, { options, directory }, library) {
    const file = { path, stamp: await stampOf(path, options) };
    const stored = bookmark?.stamp === file.stamp ? bookmark.rows : 0;
    if (stored === 0 && documentsOfFile(library, file).length > 0) {
      return yield {
        result: { file, documents: [], unchanged: true, first: false, last: true, failed: false },
      };
    }

    const { readDocumentsOf } = await import('../../formats/read');
    const { prepareDocument } = await import('../../library/prepare');
    let documents: PreparedDocument[] = [];
    let failures: ReadFailure[] = [];
    let [characters, rows, first] = [0, 0, stored === 0];
    function takePart(last: boolean): Outcome<Part, Bookmark> {
      const result = { file, documents, first, last, failed: failures.length > 0 };
      const next = last ? undefined : { rows: Math.max(rows, stored), stamp: file.stamp };
      const outcome = { result, failures, characters, bookmark: next };
      [documents, failures, characters, first] = [[], [], 0, false];
      return outcome;
    }

    for await (const read of readDocumentsOf(path, options)) {
      // Rows that are passed over are reported too, or a long file would seem to hang.
      if (characters >= PART_CHARACTERS || (rows > 0 && rows % PART_ROWS === 0)) yield takePart(false);
      if (++rows <= stored) continue;
      if ('failure' in read) {
        failures.push(read.failure);
      } else {
        documents.push(prepareDocument({ ...read.document, ...originOf(read.document, path, directory) }));
        characters += read.document.body.length;
      }
    }
    yield takePart(true);
  },

  store(library, parts, collectionId) {
    const added = addDocuments(
      library,
      parts.flatMap(({ documents }) => documents),
      collectionId,
    );
    let next = 0;
    for (const { file, documents, unchanged, first, last, failed } of parts) {
      if (unchanged) continue;
      const documentIds = added.slice(next, (next += documents.length)).map(({ id }) => id);
      if (first) beginFile(library, file);
      if (failed) forgetFile(library, file);
      else continueFile(library, file, { documentIds, complete: last });
    }
    const known = parts.flatMap(({ file, unchanged }) => (unchanged ? documentsOfFile(library, file) : []));
    const all = added.concat(
      admit(
        library,
        known.map((id) => ({ id, duplicate: true })),
        collectionId,
      ),
    );
    const duplicates = all.filter(({ duplicate }) => duplicate).length;
    const imported = all.map(({ id, duplicate }) => ({ id, title: getTitle(library, id), duplicate }));
    return {
      succeeded: all.length - duplicates,
      duplicates,
      events: all.length > 0 ? [{ type: 'library', imported }] : [],
    };
  },
};
