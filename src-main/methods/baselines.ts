/** What the two methods are measured against. Each gives a score for every sentence. */
import type { BASELINES } from '#shared/summary';
import { createRandom } from '../neural/random';
import type { Corpus } from '../text/corpus';
import type { Document } from '../text/document';
import { indexTerms } from '../text/terms';
import { likenessToLater, sentenceVectors, type Vector } from './selection/vectors';

const LEXRANK_THRESHOLD = 0.1;
const DAMPING = 0.85;
/** Each sentence is compared with this many before it, so that a book takes time in proportion to its length. */
const REACH = 2000;

/** A sentence's edges to earlier ones. */
interface Edges {
  others: Int32Array;
  weights: Float32Array;
}

/** `weigh` turns the dot product of two sentences into their edge's weight, or 0 for no edge. */
function linkSentences(vectors: Vector[], weigh: (product: number, a: number, b: number) => number): Edges[] {
  const postings: { sentences: number[]; weights: number[] }[] = [];
  const products = new Float64Array(vectors.length);
  return vectors.map((vector, index) => {
    const first = Math.max(0, index - REACH);
    products.fill(0, first, index);
    vector.terms.forEach((term, i) => {
      const { sentences, weights } = (postings[term] ??= { sentences: [], weights: [] });
      for (let k = sentences.length - 1; k >= 0 && sentences[k] >= first; k--)
        products[sentences[k]] += vector.weights[i] * weights[k];
      sentences.push(index);
      weights.push(vector.weights[i]);
    });
    const [others, weights]: number[][] = [[], []];
    for (let other = first; other < index; other++) {
      const weight = products[other] && weigh(products[other], index, other);
      if (weight > 0) weights[others.push(other) - 1] = weight;
    }
    return { others: Int32Array.from(others), weights: Float32Array.from(weights) };
  });
}

/** A book's sentence graph has millions of edges, so it is iterated as flat arrays instead of in graphology. */
function rankSentences(edges: Edges[]): Float64Array {
  const count = edges.length;
  const spread = (from: Float64Array, to: Float64Array): Float64Array => {
    edges.forEach(({ others, weights }, i) => {
      for (let k = 0; k < others.length; k++) {
        to[i] += from[others[k]] * weights[k];
        to[others[k]] += from[i] * weights[k];
      }
    });
    return to;
  };
  const degrees = spread(new Float64Array(count).fill(1), new Float64Array(count));
  let ranks: Float64Array = new Float64Array(count).fill(1 / count);
  for (let change = 1; change > 1e-6;) {
    const shares = ranks.map((rank, i) => (degrees[i] ? (DAMPING * rank) / degrees[i] : 0));
    const dangling = ranks.reduce((sum, rank, i) => (degrees[i] ? sum : sum + rank), 0);
    const next = spread(shares, new Float64Array(count).fill((1 - DAMPING + DAMPING * dangling) / count));
    change = next.reduce((sum, rank, i) => sum + Math.abs(rank - ranks[i]), 0);
    ranks = next;
  }
  return ranks;
}

type Baseline = (document: Document, corpus: Corpus, seed: number) => ArrayLike<number>;

export const BASELINE_SCORES: Record<(typeof BASELINES)[number], Baseline> = {
  lead: ({ sentences }) => sentences.map((_, index) => -index),

  /** Erkan and Radev (2004): PageRank over sentences whose TF-IDF cosine passes a threshold. */
  lexrank: (document, corpus) =>
    rankSentences(
      linkSentences(sentenceVectors(indexTerms(document), corpus), (cosine) =>
        Number(cosine > LEXRANK_THRESHOLD),
      ),
    ),

  /** Mihalcea and Tarau (2004): an edge weighs the shared content terms over the logarithms of the two lengths. */
  textrank(document, corpus) {
    const vectors = sentenceVectors(indexTerms(document), corpus).map(({ terms }) => ({
      terms,
      weights: terms.map(() => 1),
    }));
    const logs = vectors.map(({ terms }) => Math.log(terms.length));
    return rankSentences(linkSentences(vectors, (shared, a, b) => shared / (logs[a] + logs[b] || 1)));
  },

  /** Zheng and Lapata (2019) on TF-IDF, untuned: only edges to later sentences count, with no threshold. */
  pacsum(document, corpus) {
    const index = indexTerms(document);
    return likenessToLater(sentenceVectors(index, corpus), index.terms.length);
  },

  /** The text's length joins the seed, so that documents do not all yield the same positions. */
  random({ sentences, text }, _, seed) {
    const random = createRandom(seed, text.length);
    return sentences.map(() => random.next());
  },
};
