const MOST_STEPS = 5;

/** Two or more round numbers, evenly spaced, from below the least of these values to above the greatest. */
export function ticksOver(values: number[]): number[] {
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(greatest - least, 0.5) / MOST_STEPS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(greatest / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}
