/** The list of documents, and what it can be filtered by. */
import type { DocumentRow, Facet, Facets } from '#shared/library';
import type { Library } from './connection';
import { getFacts } from './documents';
import { createExcerpter, excerptOf, type Excerpter } from './excerpt';
import { findPage, type Page } from './find';
import { queryParts } from './search-text';
import { shownSentences } from './summaries';
import { listTags } from './tags';

export function listDocuments(library: Library, page: Page): { total: number; rows: DocumentRow[] } {
  const parts = queryParts(page.scope.query ?? '');
  return library.read(() => {
    const { total, ids, unfinished = false } = findPage(library, page);
    const excerpter = parts.length > 0 ? createExcerpter(parts, { unfinished }) : undefined;
    return { total, rows: ids.map((id) => toRow(library, id, excerpter)) };
  });
}

function toRow(library: Library, id: number, excerpter?: Excerpter): DocumentRow {
  const summary = shownSentences(library, id)
    ?.map(({ text }) => text)
    .join(' ');
  const row = { ...getFacts(library, id), summarized: summary !== undefined };
  const read = (column: 'body' | 'opening'): string =>
    library.value(`SELECT ${column} FROM texts WHERE document_id = ?`, id)!;

  const inSummary = summary === undefined ? undefined : excerpter?.(summary);
  if (inSummary?.complete) return { ...row, ...inSummary.found, excerptFrom: 'summary' };
  const inBody = excerpter?.(read('body'));
  if (inBody) return { ...row, ...inBody.found, excerptFrom: 'body' };
  if (inSummary) return { ...row, ...inSummary.found, excerptFrom: 'summary' };
  if (summary) return { ...row, excerpt: excerptOf(summary), matches: [], excerptFrom: 'summary' };
  return { ...row, excerpt: read('opening'), matches: [], excerptFrom: 'body' };
}

export function listFacets(library: Library): Facets {
  const count = (column: 'language' | 'format'): Facet[] =>
    library.rows(
      `SELECT ${column} AS name, count(*) AS documents FROM documents WHERE trashed = 0 GROUP BY 1 ORDER BY 2 DESC, 1`,
    );
  return library.read(() => ({
    tags: listTags(library),
    languages: count('language'),
    formats: count('format'),
  }));
}
