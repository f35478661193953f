/** A network's weights as a plan: their names, shapes and first values. */
import { randomNormal, type Random } from './random';
import { floats, mapValues, sizeOf, type Weights } from './values';

export interface Parameter {
  shape: number[];
  mean: number;
  deviation: number;
}

export type Plan = Record<string, Parameter>;

/** Only a dense layer's weights are named `matrix`; optimizers go by that. */
export function densePlan(inputs: number, outputs: number, gain = 1): Plan {
  return {
    matrix: { shape: [inputs, outputs], mean: 0, deviation: gain / Math.sqrt(inputs) },
    bias: { shape: [outputs], mean: 0, deviation: 0 },
  };
}

export function normPlan(width: number): Plan {
  return { gain: { shape: [width], mean: 1, deviation: 0 }, bias: { shape: [width], mean: 0, deviation: 0 } };
}

export function tablePlan(rows: number, width: number, deviation: number): Parameter {
  return { shape: [rows, width], mean: 0, deviation };
}

export function initialize(plan: Plan, random: Random): Weights {
  return mapValues(plan, ({ shape, mean, deviation }) => {
    const weights = floats(shape);
    for (let i = 0; i < weights.data.length; i++) weights.data[i] = mean + deviation * randomNormal(random);
    return weights;
  });
}

export function countParameters(plan: Plan): number {
  return Object.values(plan).reduce((count, { shape }) => count + sizeOf(shape), 0);
}

export function fitsPlan(weights: Weights, plan: Plan): boolean {
  return Object.entries(plan).every(([name, { shape }]) => weights[name]?.shape.join() === shape.join());
}
