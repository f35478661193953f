/** Remembers which files were imported whole, so that they need not be read again until they change. */
import type { Library } from './connection';

export interface FileVersion {
  path: string;
  /** Changes with the file, and with how it is read. */
  stamp: string;
}

/** The documents that this version of the file gave, if it gave them without a failure and none was erased. */
export function documentsOfFile(library: Library, file: FileVersion): number[] {
  return library.values(
    `SELECT document_id FROM files JOIN file_documents ON file_id = id
     WHERE path = @path AND stamp = @stamp AND complete`,
    file,
  );
}

export function forgetFile(library: Library, { path }: FileVersion): void {
  library.run('DELETE FROM files WHERE path = ?', path);
}

export function beginFile(library: Library, file: FileVersion): void {
  forgetFile(library, file);
  library.run('INSERT INTO files (path, stamp) VALUES (@path, @stamp)', file);
}

/** Does nothing if the file has been forgotten since it was begun. */
export function continueFile(
  library: Library,
  file: FileVersion,
  { documentIds, complete }: { documentIds: number[]; complete: boolean },
): void {
  const id = library.value<number>('SELECT id FROM files WHERE path = @path AND stamp = @stamp', file);
  if (id === undefined) return;
  for (const documentId of documentIds) {
    library.run('INSERT OR IGNORE INTO file_documents VALUES (?, ?)', id, documentId);
  }
  if (complete) library.run('UPDATE files SET complete = 1 WHERE id = ?', id);
}
