import { PithError } from '#shared/errors';
import { compareNames, sameName, type Facet } from '#shared/library';
import { LIST, type Library } from './connection';
import { NOT_TRASHED } from './trash';

export function listTags(library: Library): Facet[] {
  return library
    .rows<Facet>(
      `SELECT name, count(*) AS documents FROM tags WHERE document_id ${NOT_TRASHED} GROUP BY name`,
    )
    .sort((a, b) => compareNames(a.name, b.name));
}

export function tagsOf(library: Library, documentId: number): string[] {
  return library.values<string>('SELECT name FROM tags WHERE document_id = ?', documentId).sort(compareNames);
}

/** The tag as the library spells it, if it has it. */
export function findTag(library: Library, name: string): string | undefined {
  return library.values<string>('SELECT DISTINCT name FROM tags').find((other) => sameName(other, name));
}

export function addTag(library: Library, name: string, documentIds: number[]): void {
  library.run(
    'INSERT OR IGNORE INTO tags SELECT ?, value FROM json_each(?)',
    findTag(library, name) ?? name,
    JSON.stringify(documentIds),
  );
}

export function removeTag(library: Library, name: string, documentIds: number[]): void {
  library.run(
    `DELETE FROM tags WHERE name = ? AND document_id IN ${LIST}`,
    findTag(library, name) ?? name,
    JSON.stringify(documentIds),
  );
}

/** Returns the documents that had it. */
export function deleteTag(library: Library, name: string): number[] {
  const tag = findTag(library, name);
  if (tag === undefined) throw new PithError('not-found', `There is no tag "${name}"`);
  return library.values('DELETE FROM tags WHERE name = ? RETURNING document_id', tag);
}

export function renameTag(library: Library, name: string, to: string): void {
  addTag(library, to, deleteTag(library, name));
}
