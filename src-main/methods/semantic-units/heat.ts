import type { Span, UnitWeight } from '#shared/summary';
import type { Document } from '../../text/document';
import type { Passage } from './passages';

/** Units overlap, so the map is of stretches of at least this many tokens that end with a word. */
const STRETCH = 4;

/** The weights of units on the source. A stretch has the mean of the units over it, as a rank from 0 to 1. */
export function heatMap(
  { text, sentences }: Document,
  passages: Passage[],
  values: ArrayLike<number>[],
): UnitWeight[] {
  const stretches: UnitWeight[] = [];
  passages.forEach(({ units, ends, sentences: owners }, p) => {
    const [sums, covers] = [new Float64Array(ends.length), new Float64Array(ends.length)];
    units.forEach(([first, end], unit) => {
      for (let token = first; token < end; token++) {
        sums[token] += values[p][unit];
        covers[token]++;
      }
    });
    let [sum, count] = [0, 0];
    ends.forEach((end, token) => {
      sum += sums[token] / covers[token];
      count++;
      const endsWord = count >= STRETCH && (count >= 2 * STRETCH || /\s/.test(text[end] ?? ' '));
      const start = Math.max(sentences[owners[token]].start, stretches.at(-1)?.end ?? 0);
      if (end <= start || (!endsWord && owners[token + 1] === owners[token])) return;
      stretches.push({ start, end, weight: sum / count });
      [sum, count] = [0, 0];
    });
  });
  // Eleven levels, so that a GPU's rounding does not show and a book's map stays small.
  stretches
    .toSorted((a, b) => a.weight - b.weight)
    .forEach(
      (stretch, rank) => (stretch.weight = Math.round((10 * rank) / (stretches.length - 1 || 1)) / 10),
    );
  return stretches;
}

/** The mean weight of a span of the source. */
export function weightOver(heat: UnitWeight[], { start, end }: Span): number {
  let [low, high] = [0, heat.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (heat[middle].end <= start) low = middle + 1;
    else high = middle;
  }
  let sum = 0;
  for (let i = low; heat[i]?.start < end; i++)
    sum += heat[i].weight * (Math.min(end, heat[i].end) - Math.max(start, heat[i].start));
  return sum / (end - start);
}
