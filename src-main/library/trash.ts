/** The trash, and erasing what is in it. */
import { PithError } from '#shared/errors';
import { LIST, type Library } from './connection';
import { countTerms, WHOLE_LIBRARY } from './frequencies';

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
  const memberships = library.rows<{ corpus: number; members: string }>(
    `SELECT collection_id AS corpus, json_group_array(document_id) AS members
     FROM members WHERE document_id IN ${LIST} GROUP BY collection_id`,
    list,
  );
  for (const { corpus, members } of [...memberships, { corpus: WHOLE_LIBRARY, members: list }]) {
    countTerms(library, { corpus, documentIds: JSON.parse(members), change: -1 });
  }
  // Importing their files again must bring them back.
  library.run(
    `DELETE FROM files WHERE id IN (SELECT file_id FROM file_documents WHERE document_id IN ${LIST})`,
    list,
  );
  library.run(`DELETE FROM text_search WHERE rowid IN ${LIST}`, list);
  library.run(`DELETE FROM summary_search WHERE rowid IN ${LIST}`, list);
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
