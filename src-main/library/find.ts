/** Finds the documents of a scope or a selection, in order. */
import type { Scope, Selection, Sort } from '#shared/contract';
import { LIST, type Library } from './connection';
import { toSql, type ScopeSql } from './scope';

/** Scoring costs far more than matching, so the matches beyond the newest this many follow unranked. */
export const RANKED_MATCHES = 10_000;

const COLUMNS: Record<Sort['by'], string> = { added: 'id', title: 'title_key', words: 'words' };
const NEWEST_FIRST: Sort = { by: 'added', descending: true };

export interface Page {
  scope: Scope;
  sort?: Sort;
  offset: number;
  limit: number;
}

export interface Found {
  total: number;
  ids: number[];
  /** Whether the query's last word was taken for the start of one. */
  unfinished?: boolean;
}

export function findPage(library: Library, page: Page): Found {
  const { scope, sort, offset, limit } = page;
  const { filter, search, values } = toSql(library, scope);
  const sorted = (condition: string, bound: object): number[] => {
    const { by, descending } = sort ?? NEWEST_FIRST;
    const direction = descending ? 'DESC' : 'ASC';
    return library.values(
      `SELECT id FROM documents WHERE ${condition} ORDER BY ${COLUMNS[by]} ${direction}, id ${direction}
       LIMIT @limit OFFSET @offset`,
      { ...bound, limit, offset },
    );
  };
  if (!search) {
    const total = library.value<number>(`SELECT count(*) FROM documents WHERE ${filter}`, values)!;
    return { total, ids: sorted(filter, values) };
  }

  // One JSON array crosses from SQLite several times faster than as many rows.
  const union = search.indexes.map(
    (index) => `SELECT rowid AS id FROM ${index} WHERE ${search.where(index)}`,
  );
  const json = library.value<string>(
    `SELECT json_group_array(id) FROM (${union.join(' UNION ')} ORDER BY 1 LIMIT -1)`,
    values,
  )!;
  const matches = (JSON.parse(json) as number[]).reverse();
  const [total, { unfinished }] = [matches.length, search];
  if (sort) return { total, unfinished, ids: sorted('id IN (SELECT value FROM json_each(@json))', { json }) };
  const count = Math.min(total, RANKED_MATCHES);
  const ranked = offset < count ? rank(library, { search, values, oldest: matches[count - 1], page }) : [];
  return { total, unfinished, ids: ranked.concat(matches.slice(Math.max(offset, count), offset + limit)) };
}

/** By BM25. A match in the summary adds to one in the text, as it shows what the document is about. */
function rank(
  library: Library,
  { search, values, oldest, page }: Required<Omit<ScopeSql, 'filter'>> & { oldest: number; page: Page },
): number[] {
  const scores = search.indexes.map(
    (index) =>
      `SELECT rowid AS id, rank AS score FROM ${index} WHERE ${search.where(index)} AND rowid >= @oldest`,
  );
  return library.values(
    `SELECT id FROM (${scores.join(' UNION ALL ')}) GROUP BY id ORDER BY sum(score), id DESC
     LIMIT @limit OFFSET @offset`,
    { ...values, oldest: BigInt(oldest), limit: page.limit, offset: page.offset },
  );
}

/** The selected documents that exist, each once: ids in their own order, and a scope in `sort`'s. */
export function selectIds(library: Library, selection: Selection, sort?: Sort): number[] {
  if ('ids' in selection) {
    const known = new Set(
      library.values(`SELECT id FROM documents WHERE id IN ${LIST}`, JSON.stringify(selection.ids)),
    );
    return selection.ids.filter((id) => known.delete(id));
  }
  const except = new Set(selection.except);
  const { ids } = findPage(library, {
    scope: selection.scope,
    sort,
    offset: 0,
    limit: Number.MAX_SAFE_INTEGER,
  });
  return ids.filter((id) => !except.has(id));
}
