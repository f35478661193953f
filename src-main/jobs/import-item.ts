import { stat } from 'node:fs/promises';
import type { JobFailure } from '#shared/library';
import { readDocumentsOf } from '../formats/read';
import { prepareDocument, type PreparedDocument } from '../library/prepare';
import type { Item, Report, Task } from './messages';

/** A file of many documents is reported in parts of about this size. */
const PART_CHARACTERS = 200_000;
const PART_ROWS = 200;

export async function* importItem(
  task: Task,
  { id: itemId, target, bookmark }: Item,
): AsyncGenerator<Report> {
  const path = String(target);
  const modifiedAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
  const alreadyStored = bookmark?.modifiedAt === modifiedAt ? bookmark.rows : 0;
  let documents: PreparedDocument[] = [];
  let failures: JobFailure[] = [];
  let characters = 0;
  let rows = 0;

  for await (const result of readDocumentsOf(path, task.options)) {
    if (characters >= PART_CHARACTERS || documents.length + failures.length >= PART_ROWS) {
      yield { itemId, documents, failures, bookmark: { rows, modifiedAt } };
      [documents, failures, characters] = [[], [], 0];
    }
    if (++rows <= alreadyStored) continue;
    if ('failure' in result) {
      failures.push(result.failure);
    } else {
      documents.push(prepareDocument(result.document));
      characters += result.document.body.length;
    }
  }
  yield { itemId, documents, failures };
}
