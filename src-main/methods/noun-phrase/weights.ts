/** Equations 7 and 8 of the paper: TF-IDF, and the edge weights made from it. */
import { smoothIdf, tally, termsOf, type Corpus } from '../../text/corpus';
import type { Document } from '../../text/document';

/** Equation 7 as printed. It is zero for a word that occurs once, or in every document. */
export function paperTfIdf(count: number, corpus: Corpus, term: string): number {
  const frequency = Math.max(corpus.frequency(term), 1);
  return Math.log2(count) * Math.log2(Math.max(corpus.documents, frequency) / frequency);
}

export function smoothTfIdf(count: number, corpus: Corpus, term: string): number {
  return Math.log2(1 + count) * smoothIdf(corpus, term);
}

/** Gives a phrase the mean TF-IDF of its words. */
export function phraseWeigher(
  { text, language }: Document,
  corpus: Corpus,
  tfIdf: typeof paperTfIdf,
): (phrase: string) => number {
  const counts = tally(termsOf(text, language));
  return (phrase) => {
    const terms = termsOf(phrase, language);
    const sum = terms.reduce((total, term) => total + tfIdf(counts.get(term) ?? 1, corpus, term), 0);
    return sum / (terms.length || 1);
  };
}

/** Equation 8. Where both ends weigh nothing, they share equally. */
export function edgeWeight(triples: number, from: number, to: number): number {
  return triples * (from + to > 0 ? to / (from + to) : 0.5);
}
