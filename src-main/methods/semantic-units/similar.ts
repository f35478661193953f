/** How often a unit's content recurs: a soft count of the units like it, as in section 5.2 of the paper. */
import * as tf from '@tensorflow/tfjs-core';
import type { Tensors } from '../../neural/values';

/** The cosine at which a unit counts as half of a repeat, and how quickly that changes. */
const THRESHOLD = 0.5;
const SHARPNESS = 20;

/**
 * For `units` [n, width], the `counts` of similar ones among `others` [m, width]. Units of one sentence do not
 * count for each other, since they overlap. `present` [m, 1] is 0 for the empty rows of `others`.
 */
export function countSimilar({ units, sentences, others, otherSentences, present }: Tensors): Tensors {
  const centre = tf.div(tf.matMul(present, others, true), tf.sum(present));
  const direction = (x: tf.Tensor): tf.Tensor => {
    const centred = tf.sub(x, centre);
    return tf.div(centred, tf.sqrt(tf.add(tf.sum(tf.mul(centred, centred), 1, true), 1e-6)));
  };
  const cosines = tf.matMul(tf.mul(direction(units), SHARPNESS), direction(others), false, true);
  const apart = tf.sub(1, tf.cast(tf.equal(sentences, otherSentences), 'float32'));
  return { counts: tf.matMul(tf.mul(tf.sigmoid(tf.sub(cosines, SHARPNESS * THRESHOLD)), apart), present) };
}
