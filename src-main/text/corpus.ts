/** Terms (the stems of lower-cased words) and how many documents hold each. */
import { profileOf } from './profiles';
import { fold, splitWords } from './words';

export interface Corpus {
  documents: number;
  /** How many of the documents hold the term. */
  frequency(term: string): number;
}

export function lowerCaseWords(text: string): string[] {
  return splitWords(fold(text));
}

export function termsOf(text: string, language: string): string[] {
  const { words, stem } = profileOf(language);
  return words(fold(text)).map(stem);
}

/** The terms of the words that are not stop words. */
export function contentTermsOf(text: string, language: string): string[] {
  const { words, stopWords, stem } = profileOf(language);
  return words(fold(text))
    .filter((word) => !stopWords.has(word))
    .map(stem);
}

export function distinctTerms(text: string, language: string): Set<string> {
  const { words, stem } = profileOf(language);
  return new Set(Array.from(new Set(words(fold(text))), stem));
}

export function tally<T>(items: Iterable<T>, counts = new Map<T, number>()): Map<T, number> {
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** A corpus in memory. Add each document's distinct terms. */
export function createCorpus(): Corpus & { add(terms: Iterable<string>): void } {
  const frequencies = new Map<string, number>();
  return {
    documents: 0,
    frequency: (term) => frequencies.get(term) ?? 0,
    add(terms) {
      this.documents++;
      tally(terms, frequencies);
    },
  };
}

/** Inverse document frequency that stays positive for any term, even in a corpus of one document. */
export function smoothIdf(corpus: Corpus, term: string): number {
  const documents = Math.max(corpus.documents, 1);
  return 1 + Math.log2((1 + documents) / (1 + Math.min(documents, Math.max(corpus.frequency(term), 1))));
}
