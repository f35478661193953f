/** orderBERT: a BERT encoder (Devlin et al., 2019) that tells how the two sentences of a pair stand to each other. */
import * as tf from '@tensorflow/tfjs-core';
import {
  attentionLogits,
  crossEntropy,
  dense,
  gelu,
  joinHeads,
  layerNorm,
  lookUp,
  splitHeads,
} from '../../neural/layers';
import { keepApart } from '../../neural/packing';
import { densePlan, normPlan, tablePlan, type Plan } from '../../neural/parameters';
import { nest, within, type Tensors } from '../../neural/values';

export interface BertShape {
  width: number;
  heads: number;
  layers: number;
  feedForward: number;
}

/** What the second sentence is to the first. */
export const RELATIONS = ['next', 'previous', 'unrelated'] as const;
export type Relation = (typeof RELATIONS)[number];
/** BERT's two segments, and each again for a piece that the other sentence also has. */
export const TOKEN_TYPES = 4;
/** The classifier reads each sentence's first token, where its link to the one before mostly is, and its mean. */
export const READOUTS = 4;
/** The classifier starts from nothing, so it has to move faster than the encoder. */
const CLASSIFIER_GAIN = 2;
export const ROW_LENGTH = 128;

/** The table of pieces is not trained, and is looked up outside the graph. */
export function orderPlan({ width, layers, feedForward }: BertShape): Plan {
  const layer = {
    ...nest('attention', densePlan(width, 3 * width)),
    ...nest('merge', densePlan(width, width)),
    ...nest('attentionNorm', normPlan(width)),
    ...nest('in', densePlan(width, feedForward)),
    ...nest('out', densePlan(feedForward, width)),
    ...nest('norm', normPlan(width)),
  };
  return Object.assign(
    { places: tablePlan(ROW_LENGTH, width, 0.02), types: tablePlan(TOKEN_TYPES, width, 0.02) },
    nest('norm', normPlan(width)),
    ...Array.from({ length: layers }, (_, i) => nest(`layer${i}`, layer)),
    nest('relations', densePlan(READOUTS * width, RELATIONS.length, 0.02)),
  );
}

/** Logits [pairs, relations]. `pooling` [pairs × READOUTS, places] picks what the classifier reads. */
export function relationLogits(
  { heads, layers, width }: BertShape,
  weights: Tensors,
  batch: Tensors,
): tf.Tensor {
  const rows = batch.pairs.shape[0];
  const apart = keepApart(batch.pairs);
  const marks = tf.add(lookUp(weights.places, batch.places), lookUp(weights.types, batch.types));
  let x = layerNorm(tf.add(batch.pieces, marks), within('norm', weights));
  for (let i = 0; i < layers; i++) {
    const part = (name: string): Tensors => within(`layer${i}.${name}`, weights);
    const [queries, keys, values] = tf.split(splitHeads(dense(x, part('attention')), rows, 3 * heads), 3, 1);
    const attended = joinHeads(tf.matMul(tf.softmax(attentionLogits(queries, keys, apart)), values));
    x = layerNorm(tf.add(x, dense(attended, part('merge'))), part('attentionNorm'));
    x = layerNorm(tf.add(x, dense(gelu(dense(x, part('in'))), part('out'))), part('norm'));
  }
  return tf.mul(
    dense(tf.reshape(tf.matMul(batch.pooling, x), [-1, READOUTS * width]), within('relations', weights)),
    CLASSIFIER_GAIN,
  );
}

export function orderLoss(shape: BertShape, weights: Tensors, batch: Tensors): { loss: tf.Tensor } {
  return { loss: crossEntropy(relationLogits(shape, weights, batch), batch.relations, batch.shares) };
}
