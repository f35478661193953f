import type { Length, SummarySentence } from '#shared/summary';
import { fillLength } from '../methods/selection/length';
import { tally } from '../text/corpus';
import { analyze } from '../text/document';
import { countWords } from '../text/words';
import { bigrams, rougeWords } from './rouge';

const gramsOf = (text: string): string[] => [rougeWords(text), bigrams(rougeWords(text))].flat();

/**
 * How well copied sentences can do, given the reference: each next one is that which matches the most of its
 * remaining words and word pairs, for its length. Being greedy, it is a little under the true ceiling.
 */
export async function oracle(text: string, reference: string, length: Length): Promise<SummarySentence[]> {
  const { sentences } = await analyze(text);
  const wanted = tally(gramsOf(reference));
  const left = new Map(
    sentences.map(({ text }, index) => [
      index,
      { words: countWords(text), grams: [...tally(gramsOf(text).filter((gram) => wanted.has(gram)))] },
    ]),
  );
  const next = (room: number): number | undefined => {
    let best: { index: number; worth: number } | undefined;
    for (const [index, { words, grams }] of left) {
      const worth =
        grams.reduce((sum, [gram, count]) => sum + Math.min(count, Math.max(0, wanted.get(gram)!)), 0) /
        (words + 5);
      if (words < 2 * room && worth > (best?.worth ?? -1)) best = { index, worth };
    }
    if (best) left.delete(best.index);
    return best?.index;
  };
  const take = (_: number, taken: string): void =>
    gramsOf(taken).forEach((gram) => wanted.set(gram, (wanted.get(gram) ?? 0) - 1));
  return fillLength(sentences, { next, take }, length);
}
