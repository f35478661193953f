/** The texts of many documents, one at a time. Those that have been erased are passed over. */
import { LIST, type Library } from './connection';
import { findText } from './documents';

export function* bodiesOf(library: Library, ids: number[]): Generator<string> {
  for (const id of ids) {
    const document = findText(library, id);
    if (document) yield document.body;
  }
}

export function countWordsOf(library: Library, ids: number[]): number {
  return library.value(`SELECT total(words) FROM documents WHERE id IN ${LIST}`, JSON.stringify(ids))!;
}

/** Documents spread evenly over these, with about `words` in all. */
export function sampleOf(library: Library, ids: number[], words: number): number[] {
  const every = Math.max(1, Math.floor(countWordsOf(library, ids) / words));
  return ids.filter((_, i) => i % every === 0);
}
