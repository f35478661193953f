/** The trash, and erasing what is in it. */
import { PithError } from '#shared/errors';
import { LIST, type Library } from './connection';
import { countEverywhere } from './frequencies';

/** Follows a document's id in a condition. */
export const NOT_TRASHED = 'NOT IN (SELECT id FROM documents WHERE trashed = 1)';

/** Returns the documents that moved. */
export function setTrashed(library: Library, documentIds: number[], trashed: boolean): number[] {
  return library.values(
    `UPDATE documents SET trashed = ? WHERE id IN ${LIST} AND trashed != ? RETURNING id`,
    Number(trashed),
    JSON.stringify(documentIds),
    Number(trashed),
  );
}

/** Deletes those of the documents that are in the trash, and says how many. Follow it with `scrub`. */
export function erase(library: Library, selected: number[]): number {
  const documentIds = library.values<number>(
    `SELECT id FROM documents WHERE id IN ${LIST} AND trashed = 1`,
    JSON.stringify(selected),
  );
  if (documentIds.length === 0) return 0;
  const list = JSON.stringify(documentIds);
  countEverywhere(library, documentIds, -1);
  // Importing their files again must bring them back.
  library.run(
    `DELETE FROM files WHERE id IN (SELECT file_id FROM file_documents WHERE document_id IN ${LIST})`,
    list,
  );
  library.run(`DELETE FROM text_search WHERE rowid IN ${LIST}`, list);
  library.run(`DELETE FROM summary_search WHERE rowid IN ${LIST}`, list);
  // Votes stay, without the summaries that they were cast on.
  library.run(`DELETE FROM pairs WHERE choice IS NULL AND document_id IN ${LIST}`, list);
  library.run(`UPDATE pairs SET sentences = NULL WHERE document_id IN ${LIST}`, list);
  library.run(
    `UPDATE runs SET holds_erased = 1 WHERE NOT holds_erased AND EXISTS
       (SELECT 1 FROM run_sources, json_each(document_ids) WHERE run_id = runs.id AND value IN ${LIST})`,
    list,
  );
  library.run(`DELETE FROM documents WHERE id IN ${LIST}`, list);
  library.run('INSERT INTO unscrubbed DEFAULT VALUES');
  return documentIds.length;
}

/**
 * Removes the traces of erased documents, if any are left. Deleting alone leaves their words in the indexes,
 * pieces of text in the slack of pages that were once split, and whole pages in the log.
 */
export function scrub(library: Library): void {
  const last = library.value<number | null>('SELECT max(id) FROM unscrubbed');
  if (last === null) return;
  const { database } = library;
  library.write(() => {
    library.run("INSERT INTO text_search (text_search) VALUES ('optimize')");
    library.run("INSERT INTO summary_search (summary_search) VALUES ('optimize')");
  });
  // The working copy may not fit in memory, and must not stray into the system's temporary folder.
  database.pragma(`temp_store_directory = '${library.directory.replaceAll("'", "''")}'`);
  database.pragma('temp_store = FILE');
  try {
    database.exec('VACUUM');
  } finally {
    database.pragma('temp_store = MEMORY');
  }
  if (library.value('PRAGMA wal_checkpoint(TRUNCATE)')) {
    throw new PithError(
      'library-unusable',
      'The documents are gone, but another program is reading the log that holds their text. Empty the trash again later',
    );
  }
  library.run('DELETE FROM unscrubbed WHERE id <= ?', last);
}
