import type { Tensor } from '@tensorflow/tfjs-core';

/** A tensor's numbers in ordinary memory. Everything outside a traced function works with these. */
export interface Value<Data = Float32Array | Int32Array> {
  shape: number[];
  data: Data;
}

export type Values = Record<string, Value>;
export type Weights = Record<string, Value<Float32Array>>;
export type Tensors = Record<string, Tensor>;

/** A network, a loss or an optimizer step, written in TensorFlow.js operations. It must not read any values. */
export type Computation = (inputs: Tensors) => Tensors;

export const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);

export function floats(shape: number[], data = new Float32Array(sizeOf(shape))): Value<Float32Array> {
  return { shape, data };
}

export function ints(shape: number[], data = new Int32Array(sizeOf(shape))): Value<Int32Array> {
  return { shape, data };
}

export const scalar = (number: number): Value<Float32Array> => floats([], Float32Array.of(number));

export function mapValues<A, B>(
  record: Record<string, A>,
  map: (value: A, name: string) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));
}

export const zerosLike = (record: Record<string, { shape: number[] }>): Weights =>
  mapValues(record, ({ shape }) => floats(shape));

/** Puts every name under `prefix`, so that several records can travel as one. */
export function nest<T>(prefix: string, record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [`${prefix}.${name}`, value]));
}

/** The part of a record that is under `prefix`, without it. */
export function within<T>(prefix: string, record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(record)
      .filter(([name]) => name.startsWith(`${prefix}.`))
      .map(([name, value]) => [name.slice(prefix.length + 1), value]),
  );
}

export const bytesOf = (data: ArrayBufferView): Uint8Array =>
  new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
