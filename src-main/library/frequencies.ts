/** How many documents hold each term, kept current for the library and for each collection. */
import type { Corpus } from '../text/corpus';
import { LIST, type Library } from './connection';

export const WHOLE_LIBRARY = 0;

/** Counts these documents' terms into a corpus, or out of it. */
export function countTerms(
  library: Library,
  { corpus, documentIds, change }: { corpus: number; documentIds: number[]; change: 1 | -1 },
): void {
  const counts = new Map<string, number>();
  for (const id of documentIds) {
    const terms: string[] = JSON.parse(library.value('SELECT terms FROM texts WHERE document_id = ?', id)!);
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + change);
  }
  const changes = JSON.stringify([...counts]);
  library.run(
    `INSERT INTO frequencies SELECT ?, value ->> 0, value ->> 1 FROM json_each(?) WHERE true
     ON CONFLICT DO UPDATE SET documents = documents + excluded.documents`,
    corpus,
    changes,
  );
  if (change > 0) return;
  library.run(
    'DELETE FROM frequencies WHERE corpus = ? AND documents = 0 AND term IN (SELECT value ->> 0 FROM json_each(?))',
    corpus,
    changes,
  );
}

/** The same, for the library and for every collection that has any of them. */
export function countEverywhere(library: Library, documentIds: number[], change: 1 | -1): void {
  const list = JSON.stringify(documentIds);
  const memberships = library.rows<{ corpus: number; members: string }>(
    `SELECT collection_id AS corpus, json_group_array(document_id) AS members
     FROM members WHERE document_id IN ${LIST} GROUP BY collection_id`,
    list,
  );
  for (const { corpus, members } of [...memberships, { corpus: WHOLE_LIBRARY, members: list }]) {
    countTerms(library, { corpus, documentIds: JSON.parse(members), change });
  }
}

/** A collection, or else the library, as the source of IDF. Terms are looked up as they are asked for. */
export function openCorpus(library: Library, collectionId: number | null): Corpus {
  const members = library.value<number>('SELECT count(*) FROM members WHERE collection_id = ?', collectionId);
  const corpus = members ? collectionId : WHOLE_LIBRARY;
  const documents = members || library.value<number>('SELECT count(*) FROM documents')!;
  const known = new Map<string, number>();
  return {
    documents,
    frequency(term) {
      let count = known.get(term);
      if (count === undefined) {
        const sql = 'SELECT documents FROM frequencies WHERE corpus = ? AND term = ?';
        // An import may have added documents since they were counted.
        count = Math.min(library.value<number>(sql, corpus, term) ?? 0, documents);
        known.set(term, count);
      }
      return count;
    },
  };
}
