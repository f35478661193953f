/** LexRank (Erkan and Radev, 2004): PageRank over sentences joined by their TF-IDF cosine. */
import { contentTermsOf, smoothIdf, tally, type Corpus } from '../text/corpus';
import type { Document } from '../text/document';

const THRESHOLD = 0.1;
const DAMPING = 0.85;
/** Each sentence is compared with this many before it, so that a book takes time in proportion to its length. */
const REACH = 2000;

/** For each sentence, the earlier ones that are like it. */
function similarSentences({ sentences, language }: Document, corpus: Corpus): Int32Array[] {
  const postings = new Map<string, { idf: number; sentences: number[]; weights: number[] }>();
  const cosines = new Float64Array(sentences.length);
  return sentences.map(({ text }, index) => {
    const vector = Array.from(tally(contentTermsOf(text, language)), ([term, count]) => {
      let posting = postings.get(term);
      if (!posting)
        postings.set(term, (posting = { idf: smoothIdf(corpus, term), sentences: [], weights: [] }));
      return { posting, weight: (1 + Math.log(count)) * posting.idf };
    });
    const norm = Math.hypot(...vector.map(({ weight }) => weight));
    const first = Math.max(0, index - REACH);
    cosines.fill(0, first, index);
    for (const { posting, weight } of vector) {
      for (let k = posting.sentences.length - 1; k >= 0 && posting.sentences[k] >= first; k--) {
        cosines[posting.sentences[k]] += (weight / norm) * posting.weights[k];
      }
      posting.sentences.push(index);
      posting.weights.push(weight / norm);
    }
    const similar: number[] = [];
    for (let other = first; other < index; other++) if (cosines[other] > THRESHOLD) similar.push(other);
    return Int32Array.from(similar);
  });
}

/** A book's sentence graph has millions of edges, so it is iterated as flat arrays instead of in graphology. */
export function lexRankScores(document: Document, corpus: Corpus): Float64Array {
  const earlier = similarSentences(document, corpus);
  const count = earlier.length;
  const degrees = Float64Array.from(earlier, (others) => others.length);
  for (const others of earlier) for (const other of others) degrees[other]++;

  let ranks = new Float64Array(count).fill(1 / count);
  for (let change = 1; change > 1e-6;) {
    const shares = ranks.map((rank, i) => (degrees[i] ? (DAMPING * rank) / degrees[i] : 0));
    const dangling = ranks.reduce((sum, rank, i) => (degrees[i] ? sum : sum + rank), 0);
    const next = new Float64Array(count).fill((1 - DAMPING + DAMPING * dangling) / count);
    earlier.forEach((others, i) => {
      for (let k = 0; k < others.length; k++) {
        next[i] += shares[others[k]];
        next[others[k]] += shares[i];
      }
    });
    change = next.reduce((sum, rank, i) => sum + Math.abs(rank - ranks[i]), 0);
    ranks = next;
  }
  return ranks;
}
