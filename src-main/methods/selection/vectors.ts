/** Sentences as TF-IDF vectors of their content terms, and the similarities that take only one pass. */
import { smoothIdf, type Corpus } from '../../text/corpus';
import type { TermIndex } from '../../text/terms';

export interface Vector {
  terms: number[];
  weights: number[];
}

/** With sublinear term frequency, at unit length. */
export function sentenceVectors({ terms, isStop, sentences }: TermIndex, corpus: Corpus): Vector[] {
  const idf = terms.map((term, id) => (isStop[id] ? 0 : smoothIdf(corpus, term)));
  const counts = new Int32Array(terms.length);
  return sentences.map((words) => {
    const distinct = words.filter((id) => !isStop[id] && counts[id]++ === 0);
    const weights = distinct.map((id) => (1 + Math.log(counts[id])) * idf[id]);
    for (const id of distinct) counts[id] = 0;
    const norm = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    return { terms: distinct, weights: weights.map((weight) => weight / norm) };
  });
}

/** For each sentence, the sum of its cosines with all those before it. */
export function likenessToEarlier(vectors: Vector[], termCount: number): number[] {
  const sums = new Float64Array(termCount);
  return vectors.map(({ terms, weights }) => {
    let total = 0;
    for (let i = 0; i < terms.length; i++) {
      total += sums[terms[i]] * weights[i];
      sums[terms[i]] += weights[i];
    }
    return total;
  });
}

export const likenessToLater = (vectors: Vector[], termCount: number): number[] =>
  likenessToEarlier(vectors.toReversed(), termCount).reverse();
