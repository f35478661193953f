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
  const columns = [`trashed = ${Number(trash)}`];
  if (language !== undefined) columns.push('language = @language');
  if (format !== undefined) columns.push('format = @format');
  if (summarized !== undefined) columns.push(`summary_id IS ${summarized ? 'NOT ' : ''}NULL`);
  const groups: string[] = [];
  if (collectionId !== undefined) {
    requireCollection(library, collectionId);
    groups.push('members WHERE collection_id = @collectionId');
  }
  for (const [index, tag] of tags.entries()) {
    values[`tag${index}`] = findTag(library, tag) ?? tag;
    groups.push(`tags WHERE name = @tag${index}`);
  }
  const inGroups = (id: string): string[] =>
    groups.map((group) => `EXISTS (SELECT 1 FROM ${group} AND document_id = ${id})`);
  const filter = [...columns, ...inGroups('documents.id')].join(' AND ');
  if (!query?.trim()) return { filter, values };

  const indexes = inSummaries ? ['summary_search'] : ['text_search', 'summary_search'];
  function where(index: string): string {
    // The plus sign keeps the index as the outer loop.
    const id = `+${index}.rowid`;
    // The trash is small, so it is cheaper to rule that out than to visit each match's document.
    const hasColumns =
      columns.length === 1 && !trash
        ? `${id} ${NOT_TRASHED}`
        : `EXISTS (SELECT 1 FROM documents WHERE id = ${id} AND ${columns.join(' AND ')})`;
    return [`${index} MATCH @match`, ...inGroups(id), hasColumns].join(' AND ');
  }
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
