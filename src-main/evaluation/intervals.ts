/** How sure a mean over documents is. */
import type { Estimate } from '#shared/evaluation';
import { createRandom, randomBelow } from '../neural/random';

const RESAMPLES = 2000;

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The means of seeded resamples, in rising order. */
function resample(values: number[]): Float64Array {
  const random = createRandom(values.length);
  return new Float64Array(RESAMPLES)
    .map(() => {
      let sum = 0;
      for (let i = 0; i < values.length; i++) sum += values[randomBelow(random, values.length)];
      return sum / (values.length || 1);
    })
    .sort();
}

function toEstimate(values: number[], means: Float64Array): Estimate {
  return { mean: mean(values), low: means[0.025 * RESAMPLES], high: means[0.975 * RESAMPLES - 1] };
}

/** The percentile bootstrap. */
export const estimate = (values: number[]): Estimate => toEstimate(values, resample(values));

/** The paired bootstrap of `values` − `baseline`, document by document. `p` is two-sided. */
export function compare(values: number[], baseline: number[]): Estimate & { p: number } {
  const differences = values.map((value, i) => value - baseline[i]);
  const means = resample(differences);
  const observed = mean(differences);
  const asFar = means.filter((other) => Math.abs(other - observed) >= Math.abs(observed)).length;
  return { ...toEstimate(differences, means), p: values.length < 2 ? 1 : (asFar + 1) / (RESAMPLES + 1) };
}
