/**
 * The layers that Pith's networks share. Activations are flat, [tokens, width], except inside attention.
 * A layer takes its own weights, as named by its plan in parameters.ts.
 */
import * as tf from '@tensorflow/tfjs-core';
import { fused } from './trace-backend';
import type { Tensors } from './values';

/** Added to a logit to hide it. Finite, so that a row that is all hidden stays a number. */
export const HIDDEN = -1e9;

const NORM_EPSILON = 1e-5;

/** TensorFlow.js's `customGrad`, for a function that returns its value and how to send a gradient back. */
export function withGradient(
  inputs: tf.Tensor[],
  forward: () => { value: tf.Tensor; saved: tf.Tensor[] },
  backward: (dy: tf.Tensor, saved: tf.Tensor[]) => tf.Tensor[],
): tf.Tensor {
  return tf.customGrad((...args) => {
    const { value, saved } = forward();
    (args.at(-1) as tf.GradSaveFunc)(saved);
    return { value, gradFunc: backward };
  })(...inputs);
}

export function dense(x: tf.Tensor, { matrix, bias }: Tensors): tf.Tensor {
  return tf.add(tf.matMul(x, matrix), bias);
}

/** Rows of a table: [rows, width] at `ids` [n] gives [n, width]. */
export function lookUp(table: tf.Tensor, ids: tf.Tensor): tf.Tensor {
  return withGradient(
    [table],
    () => ({ value: tf.gather(table, ids), saved: [ids] }),
    (dy, [saved]) => [tf.unsortedSegmentSum(dy, saved as tf.Tensor1D, table.shape[0])],
  );
}

export function layerNorm(x: tf.Tensor, { gain, bias }: Tensors): tf.Tensor {
  const column = [x.shape[0], 1];
  const operation = {
    operator: 'LayerNormalization',
    attributes: { epsilon: { float: NORM_EPSILON } },
    shapes: [x.shape, column, column],
  };
  const reference = (): tf.Tensor[] => {
    const mean = tf.mean(x, -1, true);
    const centred = tf.sub(x, mean);
    const scale = tf.rsqrt(tf.add(tf.mean(tf.square(centred), -1, true), NORM_EPSILON));
    return [tf.add(tf.mul(tf.mul(centred, scale), gain), bias), mean, scale];
  };
  return withGradient(
    [x, gain, bias],
    () => {
      const [value, mean, scale] = fused(operation, [x, gain, bias], reference);
      return { value, saved: [x, gain, mean, scale] };
    },
    (dy, [x, gain, mean, scale]) => {
      const normal = tf.mul(tf.sub(x, mean), scale);
      const product = tf.mul(dy, normal);
      // Means of (rows × gain), as products with a column.
      const average = tf.reshape(tf.div(gain, gain.size), [-1, 1]);
      const drift = tf.add(tf.mul(normal, tf.matMul(product, average)), tf.matMul(dy, average));
      return [tf.mul(tf.sub(tf.mul(dy, gain), drift), scale), tf.sum(product, 0), tf.sum(dy, 0)];
    },
  );
}

/** GELU in its sigmoid form, which is within 0.02 of the exact one. */
export function gelu(x: tf.Tensor): tf.Tensor {
  return withGradient(
    [x],
    () => {
      const gate = tf.sigmoid(tf.mul(x, 1.702));
      const value = tf.mul(x, gate);
      return { value, saved: [gate, value] };
    },
    (dy, [gate, value]) => [tf.mul(dy, tf.add(gate, tf.mul(value, tf.sub(1.702, tf.mul(gate, 1.702)))))],
  );
}

/** [batch × length, width] to [batch, heads, length, width / heads]. */
export function splitHeads(x: tf.Tensor, batch: number, heads: number): tf.Tensor {
  return tf.transpose(tf.reshape(x, [batch, x.shape[0] / batch, heads, -1]), [0, 2, 1, 3]);
}

export function joinHeads(x: tf.Tensor): tf.Tensor {
  const [batch, , length] = x.shape;
  return tf.reshape(tf.transpose(x, [0, 2, 1, 3]), [batch * length, -1]);
}

/** Scaled dot products of queries [batch, heads, n, size] and keys [batch, heads, m, size], plus a bias. */
export function attentionLogits(queries: tf.Tensor, keys: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  return tf.add(tf.matMul(tf.mul(queries, queries.shape[3]! ** -0.5), keys, false, true), bias);
}

/** A learned bias for each head and each distance from query to key, [heads, length, length], from a table [2 × reach + 1, heads]. */
export function distanceBiases(table: tf.Tensor, length: number): tf.Tensor {
  const reach = (table.shape[0] - 1) / 2;
  const rows = new Int32Array(length ** 2).map((_, i) => {
    const distance = (i % length) - Math.floor(i / length);
    return reach + Math.max(-reach, Math.min(reach, distance));
  });
  // Scaled up, so that a few optimizer steps can move a logit.
  const biases = lookUp(tf.mul(table, 4), tf.tensor(rows));
  return tf.reshape(tf.transpose(biases), [-1, length, length]);
}

/** The table of angles' cosines and sines, [length, size] each, that `rotate` turns by. */
export function rotaryTable(length: number, size: number, base: number): [tf.Tensor, tf.Tensor] {
  const half = size / 2;
  const table = (wave: (angle: number, first: boolean) => number): tf.Tensor => {
    const data = new Float32Array(length * size).map((_, i) =>
      wave(Math.floor(i / size) * base ** (-(i % half) / half), i % size < half),
    );
    return tf.tensor(data, [length, size]);
  };
  return [table(Math.cos), table((angle, first) => (first ? -1 : 1) * Math.sin(angle))];
}

/** Rotary positions (Su et al., 2021), for x [batch, heads, length, size]. */
export function rotate(x: tf.Tensor, [cosines, sines]: [tf.Tensor, tf.Tensor]): tf.Tensor {
  const swap = (t: tf.Tensor): tf.Tensor => tf.concat(tf.split(t, 2, 3).reverse(), 3);
  return withGradient(
    [x],
    () => ({ value: tf.add(tf.mul(x, cosines), tf.mul(swap(x), sines)), saved: [cosines, sines] }),
    (dy, [cosines, sines]) => [tf.sub(tf.mul(dy, cosines), tf.mul(swap(dy), sines))],
  );
}

/** The sum of −log(probability) × weight. */
export function weightedSurprise(probabilities: tf.Tensor, weights: tf.Tensor): tf.Tensor {
  return tf.neg(tf.sum(tf.mul(tf.log(tf.add(probabilities, 1e-30)), weights)));
}

/** The mean of −log softmax(logits)[target] over rows, under `weights` that sum to one. For few classes. */
export function crossEntropy(logits: tf.Tensor, targets: tf.Tensor, weights: tf.Tensor): tf.Tensor {
  const classes = tf.tensor(Int32Array.from({ length: logits.shape[1]! }, (_, i) => i));
  const oneHot = tf.cast(tf.equal(tf.reshape(targets, [-1, 1]), classes), 'float32');
  return withGradient(
    [logits],
    () => {
      const probabilities = tf.softmax(logits);
      const value = weightedSurprise(tf.sum(tf.mul(probabilities, oneHot), 1), weights);
      return { value, saved: [probabilities, oneHot, weights] };
    },
    (dy, [probabilities, oneHot, weights]) => [
      tf.mul(tf.sub(probabilities, oneHot), tf.reshape(tf.mul(weights, dy), [-1, 1])),
    ],
  );
}

/** The probability of each row's target, from probabilities [rows, classes]. */
export function probabilityOf(probabilities: tf.Tensor, targets: tf.Tensor): tf.Tensor {
  const [rows, classes] = probabilities.shape as number[];
  const rowStarts = tf.tensor(Int32Array.from({ length: rows }, (_, row) => row * classes));
  return tf.gather(tf.reshape(probabilities, [-1]), tf.add(rowStarts, targets));
}

/**
 * As `crossEntropy`, for the logits `states × tableᵀ` of a large vocabulary. Neither the loss nor its gradient
 * makes a second array of that size: softmax − one-hot is multiplied out, term by term.
 */
export function tiedCrossEntropy(
  states: tf.Tensor,
  table: tf.Tensor,
  targets: tf.Tensor,
  weights: tf.Tensor,
): tf.Tensor {
  return withGradient(
    [states, table],
    () => {
      const probabilities = tf.softmax(tf.matMul(states, table, false, true));
      const value = weightedSurprise(probabilityOf(probabilities, targets), weights);
      return { value, saved: [probabilities, states, table, targets, weights] };
    },
    (dy, [probabilities, states, table, targets, weights]) => {
      const scale = tf.reshape(tf.mul(weights, dy), [-1, 1]);
      const scaled = tf.mul(states, scale);
      return [
        tf.mul(tf.sub(tf.matMul(probabilities, table), tf.gather(table, targets)), scale),
        tf.add(
          // Reading the probabilities by rows, and turning the product, is much quicker than reading them by columns.
          tf.transpose(tf.matMul(tf.transpose(scaled), probabilities)),
          tf.unsortedSegmentSum(tf.neg(scaled), targets as tf.Tensor1D, table.shape[0]),
        ),
      ];
    },
  );
}
