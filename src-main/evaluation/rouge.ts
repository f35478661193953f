/** ROUGE (Lin, 2004), as Google's rouge-score computes it with stemming, for words of any script. */
import type { Rouge } from '#shared/evaluation';
import { lowerCaseWords, tally } from '../text/corpus';
import { porter } from '../text/porter';

export function rougeWords(text: string): string[] {
  return lowerCaseWords(text).map((word) => (/^[a-z0-9]{4,}$/.test(word) ? porter(word) : word));
}

export const bigrams = (words: string[]): string[] => words.slice(1).map((word, i) => `${words[i]} ${word}`);

const f1 = (hits: number, total: number): number => (hits === 0 ? 0 : (200 * hits) / total);

/** How many of `items` are among `available`, each of which counts once. */
function matches(items: string[], available: string[]): number {
  const left = tally(available);
  return items.filter((item) => left.set(item, (left.get(item) ?? 0) - 1).get(item)! >= 0).length;
}

export const overlapF1 = (a: string[], b: string[]): number => f1(matches(a, b), a.length + b.length);

/** The places in `reference` of one longest common subsequence. */
function commonPlaces(reference: string[], candidate: string[]): number[] {
  const stride = candidate.length + 1;
  const table = new Int32Array((reference.length + 1) * stride);
  for (let i = 1; i <= reference.length; i++) {
    for (let j = 1, at = i * stride + 1; j < stride; j++, at++) {
      table[at] =
        reference[i - 1] === candidate[j - 1]
          ? table[at - stride - 1] + 1
          : Math.max(table[at - stride], table[at - 1]);
    }
  }
  const places: number[] = [];
  for (let [i, j] = [reference.length, candidate.length]; i > 0 && j > 0;) {
    if (reference[i - 1] === candidate[j - 1]) {
      places.push(--i);
      j--;
    } else if (table[i * stride + j - 1] > table[(i - 1) * stride + j]) j--;
    else i--;
  }
  return places;
}

export function rouge(summary: string, reference: string): Rouge {
  const [candidates, references] = [summary, reference].map((text) => text.split('\n').map(rougeWords));
  const [ours, theirs] = [candidates.flat(), references.flat()];
  const common = references.flatMap((sentence) =>
    Array.from(
      new Set(candidates.flatMap((candidate) => commonPlaces(sentence, candidate))),
      (place) => sentence[place],
    ),
  );
  return {
    rouge1: overlapF1(ours, theirs),
    rouge2: overlapF1(bigrams(ours), bigrams(theirs)),
    rougeL: f1(matches(common, ours), ours.length + theirs.length),
  };
}
