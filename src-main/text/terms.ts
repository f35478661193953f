import type { Document } from './document';
import { profileOf } from './profiles';
import { fold } from './words';

/** A document's terms, numbered in the order that they first occur. */
export interface TermIndex {
  ids: Map<string, number>;
  terms: string[];
  counts: number[];
  isStop: boolean[];
  /** Each sentence's words, as the numbers of their terms. */
  sentences: number[][];
}

const indexes = new WeakMap<Document, TermIndex>();

export function indexTerms(document: Document): TermIndex {
  if (indexes.has(document)) return indexes.get(document)!;
  const { words, stem, stopWords } = profileOf(document.language);
  const index: TermIndex = { ids: new Map(), terms: [], counts: [], isStop: [], sentences: [] };
  const idOfWord = new Map<string, number>();
  const identify = (word: string): number => {
    const term = stem(word);
    let id = index.ids.get(term);
    if (id === undefined) {
      index.ids.set(term, (id = index.terms.push(term) - 1));
      index.counts.push(0);
      index.isStop.push(stopWords.has(word));
    }
    idOfWord.set(word, id);
    return id;
  };
  index.sentences = document.sentences.map(({ text }) =>
    words(fold(text)).map((word) => {
      const id = idOfWord.get(word) ?? identify(word);
      index.counts[id]++;
      return id;
    }),
  );
  indexes.set(document, index);
  return index;
}
