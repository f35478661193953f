/** Finds documents: by id, by collection and by literal search. */
import type { Scope, Selection } from '#shared/contract';
import type { DocumentRow } from '#shared/library';
import type { SummarySentence } from '#shared/summary';
import { requireCollection } from './collections';
import type { Library } from './database';
import { excerptAround, excerptOf } from './excerpt';
import { queryParts, toPhrase } from './search-text';

/** The pieces of a query for a scope's document ids. */
interface Source {
  id: string;
  from: string;
  order: string;
  values: unknown[];
}

/** Whole words; but if those find nothing, the last word may be unfinished. */
function toMatch(library: Library, parts: string[]): string {
  const whole = parts.map(toPhrase).join(' ') || '""';
  const mayGoOn = /[\p{L}\p{M}]{3}"$/u.test(whole);
  return mayGoOn && !library.value('SELECT 1 FROM search WHERE search MATCH ?', whole) ? `${whole} *` : whole;
}

function sourceOf(library: Library, { collectionId, query }: Scope): Source {
  if (collectionId !== undefined) requireCollection(library, collectionId);
  if (query?.trim()) {
    const search = { id: 'search.rowid', order: 'bm25(search, 5, 1), search.rowid DESC' };
    const match = toMatch(library, queryParts(query));
    if (collectionId === undefined)
      return { ...search, from: 'search WHERE search MATCH ?', values: [match] };
    // CROSS keeps the index as the outer loop.
    const from =
      'search CROSS JOIN members ON document_id = search.rowid WHERE search MATCH ? AND collection_id = ?';
    return { ...search, from, values: [match, collectionId] };
  }
  if (collectionId === undefined) return { id: 'id', from: 'documents', order: 'id DESC', values: [] };
  return {
    id: 'document_id',
    from: 'members WHERE collection_id = ?',
    order: 'document_id DESC',
    values: [collectionId],
  };
}

/** The selected documents that exist, each once. */
export function selectIds(library: Library, selection: Selection): number[] {
  if ('ids' in selection) {
    return [...new Set(selection.ids)].filter((id) =>
      library.value('SELECT 1 FROM documents WHERE id = ?', id),
    );
  }
  const { id, from, values } = sourceOf(library, selection.scope);
  return library.values(`SELECT ${id} FROM ${from} ORDER BY 1 DESC`, ...values);
}

export function listDocuments(
  library: Library,
  { scope, offset, limit }: { scope: Scope; offset: number; limit: number },
): { total: number; rows: DocumentRow[] } {
  return library.read(() => {
    const { id, from, order, values } = sourceOf(library, scope);
    const page = `SELECT ${id} FROM ${from} ORDER BY ${order} LIMIT ? OFFSET ?`;
    const parts = queryParts(scope.query ?? '');
    return {
      total: library.value<number>(`SELECT count(*) FROM ${from}`, ...values)!,
      rows: library
        .values<number>(page, ...values, limit, offset)
        .map((found) => toRow(library, found, parts)),
    };
  });
}

function toRow(library: Library, id: number, parts: string[]): DocumentRow {
  type Stored = Omit<DocumentRow, 'summarized' | 'excerpt'> & { opening: string; sentences: string | null };
  const { opening, sentences, ...row } = library.row<Stored>(
    `SELECT d.id, title, source, language, words, added_at AS addedAt, opening, content -> 'sentences' AS sentences
     FROM documents d LEFT JOIN summaries s ON s.document_id = d.id AND s.settings = d.settings
     WHERE d.id = ?`,
    id,
  )!;
  const summary = sentences && (JSON.parse(sentences) as SummarySentence[]).map(({ text }) => text).join(' ');
  const body = parts.length > 0 && library.value<string>('SELECT body FROM texts WHERE document_id = ?', id);
  const excerpt = body ? excerptAround(body, parts) : summary ? excerptOf(summary) : opening;
  return { ...row, summarized: sentences !== null, excerpt };
}
