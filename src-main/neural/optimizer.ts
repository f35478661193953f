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

/** The nearest matrix whose singular values are all about one, scaled to the size of an Adam update. */
function orthogonalize(matrix: tf.Tensor): tf.Tensor {
  const { steps, a, b, c } = NEWTON_SCHULZ;
  const [rows, columns] = matrix.shape as number[];
  const tall = rows > columns;
  let x = tf.div(matrix, tf.add(tf.sqrt(squaredNorm(matrix)), 1e-12));
  for (let step = 0; step < steps; step++) {
    const gram = tf.matMul(x, x, tall, !tall);
    const polynomial = tf.add(tf.mul(gram, b), tf.mul(tf.matMul(gram, gram), c));
    x = tf.add(tf.mul(x, a), tall ? tf.matMul(x, polynomial) : tf.matMul(polynomial, x));
  }
  return tf.mul(x, 0.2 * Math.sqrt(Math.max(rows, columns)));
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
  for (const [name, summed] of Object.entries(gradients)) {
    const gradient = tf.mul(summed, scale);
    const first = (outputs[`first.${name}`] = blend(inputs[`first.${name}`], gradient, BETA_1));
    let change: tf.Tensor;
    if (usesMuon(optimizer, name)) {
      change = tf.mul(orthogonalize(blend(first, gradient, BETA_1)), learningRate);
    } else {
      const second = blend(inputs[`second.${name}`], tf.mul(gradient, gradient), BETA_2);
      outputs[`second.${name}`] = second;
      change = tf.mul(tf.div(first, tf.add(tf.sqrt(second), epsilon)), adamRate);
    }
    let weights = inputs[`weights.${name}`];
    if (optimizer.weightDecay > 0 && weights.rank === 2) {
      weights = tf.mul(weights, tf.sub(1, tf.mul(learningRate, optimizer.weightDecay)));
    }
    outputs[`weights.${name}`] = tf.sub(weights, change);
  }
  return outputs;
}
