/** Adds documents, each text once. */
import { existsSync } from 'node:fs';
import { addToCollection } from './collections';
import type { Library } from './connection';
import { indexDocument, titleKey } from './documents';
import { excerptOf } from './excerpt';
import { countTerms, WHOLE_LIBRARY } from './frequencies';
import type { PreparedDocument } from './prepare';
import { setTrashed } from './trash';

export interface Added {
  id: number;
  duplicate: boolean;
}

/** A document that the library has is not added again, but it leaves the trash and joins the collection. */
export function addDocuments(
  library: Library,
  documents: PreparedDocument[],
  collectionId: number | null,
): Added[] {
  const results = documents.map((document) => addDocument(library, document));
  const documentIds = results.filter(({ duplicate }) => !duplicate).map(({ id }) => id);
  countTerms(library, { corpus: WHOLE_LIBRARY, documentIds, change: 1 });
  return admit(library, results, collectionId);
}

/** Takes documents out of the trash, which counts as adding them, and puts them in the collection. */
export function admit(library: Library, documents: Added[], collectionId: number | null): Added[] {
  const ids = documents.map(({ id }) => id);
  if (collectionId !== null) addToCollection(library, collectionId, ids);
  const restored = new Set(setTrashed(library, ids, false));
  return documents.map(({ id, duplicate }) => ({ id, duplicate: duplicate && !restored.delete(id) }));
}

function addDocument(library: Library, document: PreparedDocument): Added {
  const { fingerprint, title, body, outline, indexedBody } = document;
  const known = library.value<number>('SELECT id FROM documents WHERE fingerprint = unhex(?)', fingerprint);
  if (known !== undefined) {
    learnFromCopy(library, known, document);
    return { id: known, duplicate: true };
  }
  const { id } = library.run(
    `INSERT INTO documents (fingerprint, title_key, format, language, words, added_at)
     VALUES (unhex(@fingerprint), @key, @format, @language, @words, @now)`,
    { ...document, key: titleKey(title), now: Date.now() },
  );
  library.run(
    `INSERT INTO texts VALUES (@id, @title, @source, @path, @credit, @opening, @reference, @outline, @terms, @body)`,
    { ...document, id, opening: excerptOf(body), outline: JSON.stringify(outline) },
  );
  indexDocument(library, { id, title, indexedBody });
  return { id, duplicate: false };
}

/** A copy may bring a reference summary, or show where a file has moved to. */
function learnFromCopy(
  library: Library,
  id: number,
  { reference, path, source, format }: PreparedDocument,
): void {
  if (reference !== null) {
    library.run('UPDATE texts SET reference = ? WHERE document_id = ? AND reference IS NULL', reference, id);
  }
  const oldPath = library.value<string | null>(
    'SELECT path FROM texts JOIN documents ON id = document_id WHERE id = ? AND format = ?',
    id,
    format,
  );
  if (path && oldPath && oldPath !== path && !existsSync(oldPath)) {
    library.run('UPDATE texts SET path = ?, source = ? WHERE document_id = ?', path, source, id);
  }
}
