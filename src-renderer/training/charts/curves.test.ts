import { expect, test } from 'vitest';
import { thin } from './curves';

const curve = (length, value) => {
  const steps = Array.from({ length }, (_, index) => index + 1);
  return { steps, values: steps.map(value) };
};

test('a short curve keeps every value, and no smoothing changes none', () => {
  const short = curve(300, Math.sin);
  expect(thin(short, [1, 300], 1)).toEqual([short.steps, short.values, short.values]);
  expect(thin(curve(0, Math.sin), [0, 1], 10)).toEqual([[], [], []]);
});

test('100,000 steps shrink to about a thousand real points, with their ends and spikes', () => {
  const long = curve(100_000, (step) => ({ 31_337: 50, 77_001: -50 })[step] ?? Math.sin(step));
  const [steps, raw] = thin(long, [1, 100_000], 20);
  expect(steps.length).toBeLessThan(1100);
  expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
  expect(steps).toEqual(expect.arrayContaining([1, 31_337, 77_001, 100_000]));
  expect(raw).toEqual(steps.map((step) => long.values[step - 1]));
});

test('zooming in shows every step again, with the average that the whole curve has there', () => {
  const long = curve(100_000, (step) => step);
  const [steps, , averages] = thin(long, [5001, 5100], 10);
  expect(steps).toEqual(long.steps.slice(4999, 5100));
  expect(averages[1]).toBeCloseTo(5001 - 9);
});

test('the average of a constant is that constant from the first step', () => {
  const [, , averages] = thin(
    curve(50, () => 7),
    [1, 50],
    1000,
  );
  for (const average of averages) expect(average).toBeCloseTo(7);
});
