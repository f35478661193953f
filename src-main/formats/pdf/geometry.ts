/** Lengths are in points. `y` is a baseline's distance from the top of the page, and `size` a font's. */

export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  monospaced: boolean;
}

export interface Page {
  number: number;
  height: number;
  /** In the order in which they are drawn. */
  runs: Run[];
}

export function commonest<T, K>(
  items: T[],
  keyOf: (item: T) => K,
  weigh: (item: T) => number = () => 1,
): K | undefined {
  const weights = new Map<K, number>();
  let [best, most]: [K | undefined, number] = [undefined, -1];
  for (const item of items) {
    const key = keyOf(item);
    const weight = (weights.get(key) ?? 0) + weigh(item);
    weights.set(key, weight);
    if (weight > most) [best, most] = [key, weight];
  }
  return best;
}

export function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const lengthOf = ({ text }: Run): number => text.length;
export const sizeOf = ({ size }: Run): number => Math.round(size * 10) / 10;

/** The size of most of the text. */
export function usualSize(runs: Run[]): number {
  return commonest(runs, sizeOf, lengthOf) ?? 10;
}

export function extentOf(runs: Run[]): { left: number; right: number } {
  return {
    left: runs.reduce((least, { left }) => Math.min(least, left), Infinity),
    right: runs.reduce((most, { right }) => Math.max(most, right), -Infinity),
  };
}

/** Whether two runs are on one line, where one may be raised or lowered. */
export function level(a: Run, b: Run): boolean {
  return Math.abs(a.y - b.y) < Math.min(0.55 * Math.max(a.size, b.size), 0.9 * Math.min(a.size, b.size));
}
