import { createRandom } from '../neural/random';
import type { Document } from '../text/document';

export function leadScores({ sentences }: Document): number[] {
  return sentences.map((_, index) => -index);
}

/** The text's length joins the seed, so that documents do not all yield the same positions. */
export function randomScores({ sentences, text }: Document, seed: number): number[] {
  const random = createRandom(seed, text.length);
  return sentences.map(() => random.next());
}
