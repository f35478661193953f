/** Reduces a metric of any length to what a chart has pixels for. */

/** Steps rise. */
export interface Curve {
  steps: number[];
  values: number[];
}

export type Range = [from: number, to: number];

/** Steps, their raw values, and the moving average at those steps. */
export type Thinned = [number[], number[], number[]];

const BUCKETS = 512;

/** The index of the first step that is no less than `step`. */
export function indexFrom(steps: readonly number[], step: number): number {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[middle] < step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Keeps the lowest and the highest value of each stretch of steps, so that no spike is lost, and the values at
 * either end of the range. The average is exponential, over about `smoothing` values, and is corrected for its
 * start, so that it does not lean toward zero or toward the first value.
 */
export function thin({ steps, values }: Curve, [from, to]: Range, smoothing: number): Thinned {
  const first = Math.max(0, indexFrom(steps, from) - 1);
  const last = Math.min(steps.length - 1, indexFrom(steps, to));

  const averages = new Float64Array(last + 1);
  const keep = 1 - 1 / smoothing;
  for (let index = 0, sum = 0, weight = 0; index <= last; index++) {
    sum = sum * keep + values[index];
    weight = weight * keep + 1;
    averages[index] = sum / weight;
  }

  // A power of two, so that the stretches stay where they are while a run grows.
  const width = 2 ** Math.max(0, Math.ceil(Math.log2((to - from) / BUCKETS)));
  const kept: number[] = [];
  const add = (index: number): unknown => kept.at(-1) === index || kept.push(index);
  if (last >= 0) add(first);
  for (let index = first; index <= last;) {
    const end = (Math.floor(steps[index] / width) + 1) * width;
    let [lowest, highest] = [index, index];
    for (; index <= last && steps[index] < end; index++) {
      if (values[index] < values[lowest]) lowest = index;
      if (values[index] > values[highest]) highest = index;
    }
    add(Math.min(lowest, highest));
    add(Math.max(lowest, highest));
  }
  if (last >= 0) add(last);
  return [
    kept.map((index) => steps[index]),
    kept.map((index) => values[index]),
    kept.map((index) => averages[index]),
  ];
}
