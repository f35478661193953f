/** Reads and edits single documents. */
import { PithError } from '#shared/errors';
import type { DocumentDetail, DocumentFacts } from '#shared/library';
import type { Settings } from '#shared/summary';
import type { Library } from './connection';
import { indexText } from './search-text';
import { parseSettings, sameSettings, shownSummary } from './summaries';
import { tagsOf } from './tags';

export function countDocuments(library: Library, { trashed = false } = {}): number {
  return library.value('SELECT count(*) FROM documents WHERE trashed = ?', Number(trashed))!;
}

/** Sorts without regard to case, accents or opening punctuation, and "2" before "10". */
export function titleKey(title: string): string {
  return title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^[^\p{L}\p{N}]+|(?<=\p{sc=Latin})\p{M}+/gu, '')
    .replace(/\d+/g, (digits) => digits.padStart(10, '0'));
}

export function indexDocument(
  library: Library,
  { id, title, indexedBody }: { id: number; title: string; indexedBody: string },
): void {
  library.run(
    'INSERT INTO text_search (rowid, title, body) VALUES (?, ?, ?)',
    id,
    indexText(title),
    indexedBody,
  );
}

export function getFacts(library: Library, id: number): DocumentFacts {
  const row = library.row<Omit<DocumentFacts, 'tags' | 'trashed'> & { trashed: number }>(
    `SELECT id, title, source, format, language, words, added_at AS addedAt, trashed
     FROM documents JOIN texts ON document_id = id WHERE id = ?`,
    id,
  );
  if (!row) throw new PithError('not-found', `There is no document ${id}`);
  return { ...row, tags: tagsOf(library, id), trashed: row.trashed > 0 };
}

/** What summarizing a document takes, or nothing if it has been erased. */
export function findText(library: Library, id: number): { body: string; settings: Settings } | undefined {
  const row = library.row<{ body: string; settings: string | null }>(
    'SELECT body, settings FROM documents JOIN texts ON document_id = id WHERE id = ?',
    id,
  );
  return row && { body: row.body, settings: parseSettings(row.settings) };
}

export function findReference(library: Library, id: number): string | undefined {
  const reference = library.value<string | null>('SELECT reference FROM texts WHERE document_id = ?', id);
  return reference?.trim() ? reference : undefined;
}

export function getTitle(library: Library, id: number): string {
  return library.value('SELECT title FROM texts WHERE document_id = ?', id)!;
}

export function getOutline(library: Library, id: number): DocumentDetail['outline'] {
  return JSON.parse(library.value('SELECT outline FROM texts WHERE document_id = ?', id)!);
}

export function getDocument(library: Library, id: number): DocumentDetail {
  return library.read(() => {
    const facts = getFacts(library, id);
    const { body, settings } = findText(library, id)!;
    const summary = shownSummary(library, id);
    return {
      ...facts,
      ...library.row<Pick<DocumentDetail, 'path' | 'reference' | 'credit'>>(
        'SELECT path, reference, credit FROM texts WHERE document_id = ?',
        id,
      )!,
      body,
      outline: getOutline(library, id),
      collectionIds: library.values('SELECT collection_id FROM members WHERE document_id = ?', id),
      settings,
      summary: summary && sameSettings(summary.settings, settings) ? summary : null,
    };
  });
}

export function renameDocument(library: Library, id: number, title: string): void {
  getFacts(library, id);
  library.run('UPDATE documents SET title_key = ? WHERE id = ?', titleKey(title), id);
  library.run('UPDATE texts SET title = ? WHERE document_id = ?', title, id);
  library.run('DELETE FROM text_search WHERE rowid = ?', id);
  indexDocument(library, { id, title, indexedBody: indexText(findText(library, id)!.body) });
}

export function setReference(library: Library, id: number, reference: string | null): void {
  getFacts(library, id);
  library.run('UPDATE texts SET reference = ? WHERE document_id = ?', reference?.trim() || null, id);
}
