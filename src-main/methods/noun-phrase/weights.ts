/** Equations 7 and 8 of the paper: TF-IDF, and the edge weights made from it. */
import { smoothIdf, termsOf, type Corpus } from '../../text/corpus';
import type { Document } from '../../text/document';
import { indexTerms } from '../../text/terms';
import type { Mention } from './phrases';

/** Equation 7 as printed. It is zero for a word that occurs once, or in every document. */
export function paperTfIdf(count: number, corpus: Corpus, term: string): number {
  const frequency = Math.max(corpus.frequency(term), 1);
  return Math.log2(count) * Math.log2(Math.max(corpus.documents, frequency) / frequency);
}

export function smoothTfIdf(count: number, corpus: Corpus, term: string): number {
  return Math.log2(1 + count) * smoothIdf(corpus, term);
}

/** Gives a phrase the numbers of its words' terms. */
export function phraseTerms(document: Document): (mention: Mention) => number[] {
  const { ids } = indexTerms(document);
  const known = new Map<string, number[]>();
  return ({ key, start, end }) => {
    let found = known.get(key);
    if (!found) {
      const terms = termsOf(document.text.slice(start, end), document.language);
      known.set(key, (found = terms.map((term) => ids.get(term) ?? -1).filter((id) => id >= 0)));
    }
    return found;
  };
}

/** Gives a phrase the mean TF-IDF of its terms. */
export function phraseWeigher(
  document: Document,
  corpus: Corpus,
  tfIdf: typeof paperTfIdf,
): (phrase: number[]) => number {
  const { terms, counts } = indexTerms(document);
  const known = new Array<number | undefined>(terms.length);
  const ofTerm = (id: number): number => (known[id] ??= tfIdf(counts[id], corpus, terms[id]));
  return (phrase) => phrase.reduce((sum, id) => sum + ofTerm(id), 0) / (phrase.length || 1);
}

/** Equation 8. Where both ends weigh nothing, they share equally. */
export function edgeWeight(triples: number, from: number, to: number): number {
  return triples * (from + to > 0 ? to / (from + to) : 0.5);
}
