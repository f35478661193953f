/** Numbers that stay on a GPU from one program to the next. */
import type { Value, Weights } from './values';

export interface Resident {
  shape: number[];
  /** The runtime's own tensor. */
  handle: { dispose(): void };
  fetch(): Promise<Value<Float32Array>>;
}

/** Weights, moments or gradients, each in ordinary memory or on the device. */
export type Held = Record<string, Value<Float32Array> | Resident>;

export async function fetchAll(held: Held): Promise<Weights> {
  const weights: Weights = {};
  for (const [name, value] of Object.entries(held))
    weights[name] = 'handle' in value ? await value.fetch() : value;
  return weights;
}

export function freeAll(held: Held): void {
  for (const value of Object.values(held)) if ('handle' in value) value.handle.dispose();
}
