import { PithError } from '#shared/errors';
import { compareNames, sameName, type Collection } from '#shared/library';
import type { Library } from './connection';
import { countTerms } from './frequencies';
import { NOT_TRASHED } from './trash';

export function listCollections(library: Library): Collection[] {
  return library
    .rows<Collection>(
      `SELECT id, name,
         (SELECT count(*) FROM members WHERE collection_id = collections.id AND document_id ${NOT_TRASHED}) AS documents
       FROM collections`,
    )
    .sort((a, b) => compareNames(a.name, b.name));
}

/** Returns its name. */
export function requireCollection(library: Library, id: number): string {
  const name = library.value<string>('SELECT name FROM collections WHERE id = ?', id);
  if (name === undefined) throw new PithError('not-found', `There is no collection ${id}`);
  return name;
}

function requireFreeName(library: Library, name: string, ownId?: number): void {
  const other = listCollections(library).find((found) => found.id !== ownId && sameName(found.name, name));
  if (other) throw new PithError('name-taken', `There is already a collection called "${other.name}"`);
}

export function createCollection(library: Library, name: string): Collection {
  requireFreeName(library, name);
  return { id: library.run('INSERT INTO collections (name) VALUES (?)', name).id, name, documents: 0 };
}

export function renameCollection(library: Library, id: number, name: string): void {
  requireCollection(library, id);
  requireFreeName(library, name, id);
  library.run('UPDATE collections SET name = ? WHERE id = ?', name, id);
}

export function deleteCollection(library: Library, id: number): void {
  requireCollection(library, id);
  library.run('DELETE FROM collections WHERE id = ?', id);
  library.run('DELETE FROM frequencies WHERE corpus = ?', id);
}

export function addToCollection(library: Library, id: number, documentIds: number[]): void {
  changeMembers(library, { id, documentIds, change: 1 });
}

export function removeFromCollection(library: Library, id: number, documentIds: number[]): void {
  changeMembers(library, { id, documentIds, change: -1 });
}

function changeMembers(
  library: Library,
  { id, documentIds, change }: { id: number; documentIds: number[]; change: 1 | -1 },
): void {
  requireCollection(library, id);
  const sql =
    change > 0
      ? 'INSERT OR IGNORE INTO members VALUES (?, ?)'
      : 'DELETE FROM members WHERE collection_id = ? AND document_id = ?';
  const changed = documentIds.filter((documentId) => library.run(sql, id, documentId).changes > 0);
  countTerms(library, { corpus: id, documentIds: changed, change });
}
