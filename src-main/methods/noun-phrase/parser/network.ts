/**
 * The tagger and parser: convolutions and self-attention under a graph-based scorer of arcs (after Dozat and
 * Manning, 2017). The root is the word that picks itself as its head.
 */
import * as tf from '@tensorflow/tfjs-core';
import { createDropout, noDropout, type Dropout } from '../../../neural/dropout';
import {
  attentionLogits,
  crossEntropy,
  dense,
  distanceBiases,
  joinHeads,
  layerNorm,
  lookUp,
  rotaryTable,
  rotate,
  splitHeads,
} from '../../../neural/layers';
import { keepApart } from '../../../neural/packing';
import { densePlan, normPlan, tablePlan, type Plan } from '../../../neural/parameters';
import { nest, within, type Tensors } from '../../../neural/values';
import { FEATURES_PER_WORD } from './features';
import { ROW_LENGTH } from './packing';

export interface Vocabulary {
  features: string[];
  tags: string[];
  labels: string[];
}

const WIDTH = 96;
const FEATURE_WIDTH = 48;
const INNER_WIDTH = 128;
const ARC_WIDTH = 64;
const LABEL_WIDTH = 64;
const HEADS = 3;
const BLOCKS = ['convolution', 'attention', 'convolution', 'attention', 'convolution'] as const;
/** Distances beyond this share one bias. */
const REACH = 24;
const ROTARY_BASE = 10_000;

export function parserPlan({ features, tags, labels }: Vocabulary): Plan {
  const blocks = BLOCKS.map((kind, i) =>
    nest(`block${i}`, {
      ...nest('norm', normPlan(WIDTH)),
      ...nest('in', kind === 'attention' ? densePlan(WIDTH, 3 * WIDTH) : densePlan(3 * WIDTH, INNER_WIDTH)),
      ...nest('out', densePlan(kind === 'attention' ? WIDTH : INNER_WIDTH, WIDTH, 0.2)),
    }),
  );
  return Object.assign(
    {
      features: tablePlan(features.length, FEATURE_WIDTH, 0.05),
      distances: tablePlan(2 * REACH + 1, HEADS + 1, 0),
    },
    nest('embedding', normPlan(WIDTH)),
    ...blocks,
    nest('norm', normPlan(WIDTH)),
    nest('tags', densePlan(WIDTH, tags.length, 0.2)),
    nest('arcs', densePlan(WIDTH, 2 * ARC_WIDTH, 0.5)),
    nest('roles', densePlan(WIDTH, 2 * LABEL_WIDTH)),
    nest('labels', densePlan(LABEL_WIDTH, labels.length, 0.2)),
  );
}

/** The whole word in one half, and the sum of its parts in the other. */
function embed(weights: Tensors, features: tf.Tensor): tf.Tensor {
  const rows = lookUp(weights.features, tf.reshape(features, [-1]));
  const [word, ...parts] = tf.split(rows, FEATURES_PER_WORD, 0);
  return layerNorm(
    tf.concat([word, parts.reduce((sum, part) => tf.add(sum, part))], 1),
    within('embedding', weights),
  );
}

/** Each word with its two neighbours: [places, WIDTH] to [places, 3 × WIDTH]. */
function withNeighbours(x: tf.Tensor): tf.Tensor {
  const places = x.shape[0];
  const padded = tf.pad(x, [
    [1, 1],
    [0, 0],
  ]);
  return tf.concat([tf.slice(padded, 0, places), x, tf.slice(padded, 2, places)], 1);
}

/** Logits of `tags` [places, tags] and `arcs` [places, ROW_LENGTH], and each word's two `roles` for labelling. */
function encode(weights: Tensors, { features, sentences }: Tensors, dropout: Dropout): Tensors {
  const rows = sentences.shape[0];
  const isWord = tf.sub(1, tf.cast(tf.equal(tf.reshape(sentences, [-1, 1]), 0), 'float32'));
  const apart = keepApart(sentences);
  const [headBiases, arcBiases] = tf.split(distanceBiases(weights.distances, ROW_LENGTH), [HEADS, 1], 0);
  const attentionBias = tf.add(apart, headBiases);

  const attend = (x: tf.Tensor, block: Tensors): tf.Tensor => {
    const [queries, keys, values] = tf.split(
      splitHeads(dense(x, within('in', block)), rows, 3 * HEADS),
      3,
      1,
    );
    const logits = attentionLogits(queries, keys, attentionBias);
    return joinHeads(tf.matMul(tf.softmax(logits), values));
  };
  const convolve = (x: tf.Tensor, block: Tensors): tf.Tensor =>
    tf.relu(dense(withNeighbours(tf.mul(x, isWord)), within('in', block)));

  let x = dropout(embed(weights, features));
  BLOCKS.forEach((kind, i) => {
    const block = within(`block${i}`, weights);
    const inner = (kind === 'attention' ? attend : convolve)(layerNorm(x, within('norm', block)), block);
    x = tf.add(x, dropout(dense(inner, within('out', block))));
  });
  x = dropout(layerNorm(x, within('norm', weights)));

  const ends = rotate(
    splitHeads(dense(x, within('arcs', weights)), rows, 2),
    rotaryTable(ROW_LENGTH, ARC_WIDTH, ROTARY_BASE),
  );
  const [dependents, heads] = tf.split(ends, 2, 1);
  return {
    tags: dense(x, within('tags', weights)),
    arcs: tf.reshape(attentionLogits(dependents, heads, tf.add(apart, arcBiases)), [-1, ROW_LENGTH]),
    roles: dense(x, within('roles', weights)),
  };
}

/** `heads` holds the place of each word's head. */
function labelLogits(weights: Tensors, roles: tf.Tensor, heads: tf.Tensor): tf.Tensor {
  const [asDependent, asHead] = tf.split(roles, 2, 1);
  return dense(tf.relu(tf.add(asDependent, lookUp(asHead, heads))), within('labels', weights));
}

export function predictArcs(inputs: Tensors): Tensors {
  const { tags, arcs, roles } = encode(within('weights', inputs), inputs, noDropout);
  return { tags, arcs, roles };
}

export function predictLabels(inputs: Tensors): Tensors {
  return { labels: labelLogits(within('weights', inputs), inputs.roles, inputs.heads) };
}

/** `columns` are the heads' places within their rows, and `shares` each word's part of the mean. */
export function parserLoss(weights: Tensors, batch: Tensors, dropoutRate: number): { loss: tf.Tensor } {
  const { tags, arcs, roles } = encode(weights, batch, createDropout(dropoutRate, WIDTH, batch.noise));
  const losses = [
    crossEntropy(tags, batch.tags, batch.shares),
    crossEntropy(arcs, batch.columns, batch.shares),
    crossEntropy(labelLogits(weights, roles, batch.heads), batch.labels, batch.shares),
  ];
  return { loss: losses.reduce((sum, loss) => tf.add(sum, loss)) };
}
