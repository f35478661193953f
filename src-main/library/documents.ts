import { PithError } from '#shared/errors';
import type { DocumentDetail } from '#shared/library';
import { addToCollection, removeFromCollection } from './collections';
import type { Library } from './database';
import { excerptOf } from './excerpt';
import { countTerms, WHOLE_LIBRARY } from './frequencies';
import type { PreparedDocument } from './prepare';
import { indexText } from './search-text';
import { findSummary, parseSettings } from './summaries';

export interface Added {
  id: number;
  duplicate: boolean;
}

/** Erasing from the index in place is slow; past this share of the library, rewriting the index is faster. */
const REWRITE_INDEX_SHARE = 0.01;

export function countDocuments(library: Library): number {
  return library.value('SELECT count(*) FROM documents')!;
}

/** A document that the library already has is not added again, but it does join the collection. */
export function addDocuments(
  library: Library,
  documents: PreparedDocument[],
  collectionId: number | null,
): Added[] {
  const results = documents.map((document) => addDocument(library, document));
  const documentIds = results.filter(({ duplicate }) => !duplicate).map(({ id }) => id);
  countTerms(library, { corpus: WHOLE_LIBRARY, documentIds, change: 1 });
  if (collectionId !== null)
    addToCollection(
      library,
      collectionId,
      results.map(({ id }) => id),
    );
  return results;
}

function addDocument(library: Library, document: PreparedDocument): Added {
  const { fingerprint, title, body, reference } = document;
  const known = library.value<number>('SELECT id FROM documents WHERE fingerprint = unhex(?)', fingerprint);
  if (known !== undefined) {
    if (reference !== null) {
      library.run(
        'UPDATE texts SET reference = ? WHERE document_id = ? AND reference IS NULL',
        reference,
        known,
      );
    }
    return { id: known, duplicate: true };
  }
  const { id } = library.run(
    `INSERT INTO documents (fingerprint, title, source, credit, language, words, opening, added_at)
     VALUES (unhex(@fingerprint), @title, @source, @credit, @language, @words, @opening, @now)`,
    { ...document, opening: excerptOf(body), now: Date.now() },
  );
  library.run('INSERT INTO texts VALUES (?, ?, ?, ?)', id, document.terms, reference, body);
  library.run(
    'INSERT INTO search (rowid, title, body) VALUES (?, ?, ?)',
    id,
    indexText(title),
    document.indexedBody,
  );
  return { id, duplicate: false };
}

/** A document without its summary and collections, or nothing if it has been deleted. */
export function findDocument(
  library: Library,
  id: number,
): Omit<DocumentDetail, 'summary' | 'collectionIds'> | undefined {
  const row = library.row<
    Omit<DocumentDetail, 'settings' | 'summary' | 'collectionIds'> & { settings: string | null }
  >(
    `SELECT id, title, source, credit, language, words, added_at AS addedAt, settings, body
     FROM documents JOIN texts ON document_id = id WHERE id = ?`,
    id,
  );
  return row && { ...row, settings: parseSettings(row.settings) };
}

export function getDocument(library: Library, id: number): DocumentDetail {
  return library.read(() => {
    const document = findDocument(library, id);
    if (!document) throw new PithError('not-found', `There is no document ${id}`);
    return {
      ...document,
      collectionIds: library.values('SELECT collection_id FROM members WHERE document_id = ?', id),
      summary: findSummary(library, id),
    };
  });
}

/** Removes documents with their summaries, and their words from the index and the frequencies. */
export function deleteDocuments(library: Library, documentIds: number[]): void {
  for (const collectionId of library.values<number>('SELECT id FROM collections')) {
    removeFromCollection(library, collectionId, documentIds);
  }
  countTerms(library, { corpus: WHOLE_LIBRARY, documentIds, change: -1 });

  const rewrite = documentIds.length > REWRITE_INDEX_SHARE * countDocuments(library);
  if (rewrite) library.run("INSERT INTO search (search, rank) VALUES ('secure-delete', 0)");
  // FTS5 flushes whenever a row id goes down.
  for (const id of documentIds.toSorted((a, b) => a - b)) {
    const { title, body } = findDocument(library, id)!;
    library.run(
      "INSERT INTO search (search, rowid, title, body) VALUES ('delete', ?, ?, ?)",
      id,
      indexText(title),
      indexText(body),
    );
  }
  if (rewrite) {
    library.run("INSERT INTO search (search) VALUES ('optimize')");
    library.run("INSERT INTO search (search, rank) VALUES ('secure-delete', 1)");
  }
  library.run(
    'DELETE FROM documents WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(documentIds),
  );
}
