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
  /** For a search: the indexes to look in, and the condition on one of them. */
  search?: { indexes: string[]; where(index: string): string };
  /** The named values of all of these. */
  values: Record<string, unknown>;
}

/** Whole words; but if those find nothing, the last word may be unfinished. */
function toMatch(library: Library, indexes: string[], query: string): string {
  const whole = queryParts(query).map(toPhrase).join(' ') || '""';
  const mayGoOn = /[\p{L}\p{M}]{3}"$/u.test(whole) && !/["”]\s*$/.test(query);
  const finds = (index: string): unknown =>
    library.value(`SELECT 1 FROM ${index} WHERE ${index} MATCH ?`, whole);
  return mayGoOn && !indexes.some(finds) ? `${whole} *` : whole;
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
  return {
    filter,
    search: { indexes, where: (index) => `${index} MATCH @match AND ${allowed(index)}` },
    values: { ...values, match: toMatch(library, indexes, query) },
  };
}
