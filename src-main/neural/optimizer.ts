/** Optimizers as pure steps: weights and moments go in, and the next ones come out. */
import * as tf from '@tensorflow/tfjs-core';
import { nest, scalar, within, zerosLike, type Tensors, type Values, type Weights } from './values';

export interface Optimizer {
  /** `muon` (Jordan et al., 2024) orthogonalizes the updates of dense layers, and is Adam for the rest. */
  name: 'adam' | 'muon';
  /** The largest norm that all the gradients may have together. */
  clip: number;
  weightDecay: number;
}

const BETA_1 = 0.9;
const BETA_2 = 0.999;
const EPSILON = 1e-8;
const NEWTON_SCHULZ = { steps: 5, a: 3.4445, b: -4.775, c: 2.0315 };

const isMatrix = (name: string): boolean => name.endsWith('.matrix');
const usesMuon = (optimizer: Optimizer, name: string): boolean => optimizer.name === 'muon' && isMatrix(name);
const squaredNorm = (x: tf.Tensor): tf.Tensor => tf.sum(tf.mul(x, x));
const blend = (old: tf.Tensor, fresh: tf.Tensor, keep: number): tf.Tensor =>
  tf.add(tf.mul(old, keep), tf.mul(fresh, 1 - keep));

/** The state of a run that starts from these weights: `weights.*` and the moments `first.*` and `second.*`. */
export function initialState(weights: Weights, optimizer: Optimizer): Weights {
  const second = Object.entries(zerosLike(weights)).filter(([name]) => !usesMuon(optimizer, name));
  return {
    ...nest('weights', weights),
    ...nest('first', zerosLike(weights)),
    ...nest('second', Object.fromEntries(second)),
  };
}

/** The numbers that change from one update to the next. `update` counts from 1. */
export function updateInputs(update: number, learningRate: number, batches: number): Values {
  const correction = Math.sqrt(1 - BETA_2 ** update);
  return {
    learningRate: scalar(learningRate),
    adamRate: scalar((learningRate * correction) / (1 - BETA_1 ** update)),
    epsilon: scalar(EPSILON * correction),
    batches: scalar(batches),
  };
}

/** For matrices [count, rows, columns]: the nearest whose singular values are all about one, at an Adam update's size. */
function orthogonalize(matrices: tf.Tensor): tf.Tensor {
  const { steps, a, b, c } = NEWTON_SCHULZ;
  const [, rows, columns] = matrices.shape as number[];
  const tall = rows > columns;
  const identity = tf.eye(Math.min(rows, columns));
  const [constant, linear] = [tf.mul(identity, a), tf.mul(identity, b)];
  const norms = tf.sqrt(tf.sum(tf.mul(matrices, matrices), [1, 2], true));
  let x = tf.div(matrices, tf.add(norms, 1e-12));
  for (let step = 0; step < steps; step++) {
    const gram = tf.matMul(x, x, tall, !tall);
    const polynomial = tf.add(tf.matMul(tf.add(tf.mul(gram, c), linear), gram), constant);
    x = tall ? tf.matMul(x, polynomial) : tf.matMul(polynomial, x);
  }
  return tf.mul(x, 0.2 * Math.sqrt(Math.max(rows, columns)));
}

/** Matrices of one shape go through together: they are too small to keep several cores busy one by one. */
function orthogonalizeAll(matrices: Tensors): Tensors {
  const results: Tensors = {};
  for (const [name, { shape }] of Object.entries(matrices)) {
    if (name in results) continue;
    const alike = Object.keys(matrices).filter((other) => tf.util.arraysEqual(matrices[other].shape, shape));
    const stacked = tf.reshape(tf.concat(alike.map((other) => matrices[other])), [-1, ...shape]);
    const parts = tf.split(tf.reshape(orthogonalize(stacked), [-1, shape[1]!]), alike.length);
    alike.forEach((other, i) => (results[other] = parts[i]));
  }
  return results;
}

/** From the state, summed `gradients.*` and `updateInputs`, to the next state and the `gradientNorm`. */
export function optimizerStep(optimizer: Optimizer, inputs: Tensors): Tensors {
  const { learningRate, adamRate, epsilon, batches } = inputs;
  const gradients = within('gradients', inputs);
  const total = Object.values(gradients)
    .map(squaredNorm)
    .reduce((sum, part) => tf.add(sum, part));
  const gradientNorm = tf.div(tf.sqrt(total), batches);
  const scale = tf.div(optimizer.clip, tf.mul(tf.maximum(gradientNorm, optimizer.clip), batches));

  const outputs: Tensors = { gradientNorm };
  const [changes, directions]: Tensors[] = [{}, {}];
  for (const [name, summed] of Object.entries(gradients)) {
    const gradient = tf.mul(summed, scale);
    const first = (outputs[`first.${name}`] = blend(inputs[`first.${name}`], gradient, BETA_1));
    if (usesMuon(optimizer, name)) {
      directions[name] = blend(first, gradient, BETA_1);
    } else {
      const second = blend(inputs[`second.${name}`], tf.mul(gradient, gradient), BETA_2);
      outputs[`second.${name}`] = second;
      changes[name] = tf.mul(tf.div(first, tf.add(tf.sqrt(second), epsilon)), adamRate);
    }
  }
  for (const [name, direction] of Object.entries(orthogonalizeAll(directions)))
    changes[name] = tf.mul(direction, learningRate);

  const kept = tf.sub(1, tf.mul(learningRate, optimizer.weightDecay));
  for (const [name, weights] of Object.entries(within('weights', inputs))) {
    const decays = optimizer.weightDecay > 0 && weights.rank === 2;
    outputs[`weights.${name}`] = tf.sub(decays ? tf.mul(weights, kept) : weights, changes[name]);
  }
  return outputs;
}
