/** Turns a scope into SQL for the ids of its documents. */
import type { Scope } from '#shared/contract';
import { requireCollection } from './collections';
import type { Library } from './connection';
import { queryParts, toPhrase } from './search-text';
import { findTag } from './tags';
import { NOT_TRASHED } from './trash';

export interface ScopeSql {
  /** A condition on `documents`, which leaves out the search. */
  filter: string;
  /** For a search: the indexes to look in, the condition on one of them, and whether its last word may go on. */
  search?: { indexes: string[]; where(index: string): string; unfinished: boolean };
  /** The named values of all of these. */
  values: Record<string, unknown>;
}

export function toSql(library: Library, scope: Scope): ScopeSql {
  const { collectionId, query, inSummaries, tags = [], language, format, summarized, trash = false } = scope;
  const values: ScopeSql['values'] = { collectionId, language, format };
  const conditions = [`trashed = ${Number(trash)}`];
  const has = (table: string, condition: string): number =>
    conditions.push(`EXISTS (SELECT 1 FROM ${table} WHERE ${condition} AND document_id = documents.id)`);
  if (language !== undefined) conditions.push('language = @language');
  if (format !== undefined) conditions.push('format = @format');
  if (summarized !== undefined) conditions.push(`summary_id IS ${summarized ? 'NOT ' : ''}NULL`);
  if (collectionId !== undefined) {
    requireCollection(library, collectionId);
    has('members', 'collection_id = @collectionId');
  }
  for (const [index, tag] of tags.entries()) {
    values[`tag${index}`] = findTag(library, tag) ?? tag;
    has('tags', `name = @tag${index}`);
  }
  const filter = conditions.join(' AND ');
  if (!query?.trim()) return { filter, values };

  const indexes = inSummaries ? ['summary_search'] : ['text_search', 'summary_search'];
  // The plus sign keeps the index as the outer loop. An unfiltered search need not visit its documents.
  const allowed = (index: string): string =>
    conditions.length === 1 && !trash
      ? `+rowid ${NOT_TRASHED}`
      : `EXISTS (SELECT 1 FROM documents WHERE id = +${index}.rowid AND ${filter})`;
  const where = (index: string): string => `${index} MATCH @match AND ${allowed(index)}`;
  const match = queryParts(query).map(toPhrase).join(' ') || '""';
  // Whole words; but if those find nothing, the last may be unfinished.
  const unfinished =
    /[\p{L}\p{M}]{3}"$/u.test(match) &&
    !/["”]\s*$/.test(query) &&
    !indexes.some((index) =>
      library.value(`SELECT 1 FROM ${index} WHERE ${where(index)}`, { ...values, match }),
    );
  return {
    filter,
    search: { indexes, where, unfinished },
    values: { ...values, match: unfinished ? `${match} *` : match },
  };
}
