/**
 * Dropout that is the same on every device and after every resume. The graph draws no random numbers:
 * it holds a table of masks, and the batch says where in it each token starts reading.
 */
import * as tf from '@tensorflow/tfjs-core';
import { createRandom, randomBelow, type Random } from './random';
import { ints, type Value } from './values';

export type Dropout = (x: tf.Tensor) => tf.Tensor;

export const noDropout: Dropout = (x) => x;

const STARTS = 2048;
const MOST_USES = 256;

export function drawNoise(tokens: number, random: Random): Value<Int32Array> {
  return ints(
    [tokens],
    new Int32Array(tokens).map(() => randomBelow(random, STARTS)),
  );
}

/** For activations [tokens, width]; `noise` comes from `drawNoise`, for at least as many tokens. */
export function createDropout(rate: number, width: number, noise: tf.Tensor): Dropout {
  if (rate === 0) return noDropout;
  const random = createRandom(width);
  const masks = new Float32Array((STARTS + MOST_USES) * width).map(() =>
    random.next() < rate ? 0 : 1 / (1 - rate),
  );
  const table = tf.tensor(masks, [STARTS + MOST_USES, width]);
  let uses = 0;
  return (x) => {
    const rows = tf.add(tf.slice(noise, 0, x.shape[0]), tf.scalar(uses++ % MOST_USES, 'int32'));
    return tf.mul(x, tf.gather(table, rows));
  };
}
