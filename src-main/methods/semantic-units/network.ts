/**
 * The Semantic Units network (Wu, Lin and Kao, 2022): a post-norm Transformer (Vaswani et al., 2017) whose
 * decoder attends to windows of the encoder's tokens. One table serves both inputs and the output.
 * Activations are flat: [rows × length, width]. rows.ts lays out the inputs.
 */
import * as tf from '@tensorflow/tfjs-core';
import type { Shape } from '#shared/schedule';
import { createDropout, noDropout, type Dropout } from '../../neural/dropout';
import {
  attentionLogits,
  dense,
  distanceBiases,
  HIDDEN,
  joinHeads,
  layerNorm,
  lookUp,
  probabilityOf,
  splitHeads,
  tiedCrossEntropy,
  weightedSurprise,
} from '../../neural/layers';
import { densePlan, normPlan, tablePlan, type Plan } from '../../neural/parameters';
import { nest, within, type Tensors } from '../../neural/values';

/** Distances beyond this share one bias. */
const REACH = 12;

export function unitsPlan(shape: Shape): Plan {
  const { width, feedForward, heads } = shape;
  const sublayer = (name: string, inputs: Record<string, number>, inner: number): Plan =>
    nest(
      name,
      Object.assign(
        {},
        ...Object.entries(inputs).map(([input, size]) => nest(input, densePlan(width, size))),
        nest('out', densePlan(inner, width, 0.5)),
        nest('norm', normPlan(width)),
      ),
    );
  const stack = (name: string, layers: number, extra: Plan): Plan => {
    const layer = {
      ...sublayer('self', { in: 3 * width }, width),
      ...extra,
      ...sublayer('feed', { in: feedForward }, feedForward),
    };
    return nest(
      name,
      Object.assign(
        shape.positions === 'relative' ? { distances: tablePlan(2 * REACH + 1, heads, 0) } : {},
        ...Array.from({ length: layers }, (_, i) => nest(`layer${i}`, layer)),
        nest('norm', normPlan(width)),
      ),
    );
  };
  return {
    pieces: tablePlan(shape.vocabularySize, width, 0.5 / Math.sqrt(width)),
    low: tablePlan(1, width, 0.5),
    ...stack('encoder', shape.encoderLayers, {}),
    ...(shape.window.aggregation === 'cat' && nest('join', densePlan(2 * width, width))),
    ...stack('decoder', shape.decoderLayers, sublayer('cross', { query: width, memory: 2 * width }, width)),
  };
}

/** The sinusoids of places 0 to `length` − 1, [length, width]. */
function sinusoids(length: number, width: number): tf.Tensor {
  const table = new Float32Array(length * width).map((_, i) => {
    const angle = Math.floor(i / width) * 10_000 ** (-((i % width) & ~1) / width);
    return (i % width) % 2 === 0 ? Math.sin(angle) : Math.cos(angle);
  });
  return tf.tensor(table, [length, width]);
}

/** What a decoder layer attends to. Keys and values are [rows, heads, places, width / heads]. */
interface Memory {
  keys: tf.Tensor;
  values: tf.Tensor;
}

interface Context {
  memories: Memory[];
  selfBias: tf.Tensor;
  unitBias: tf.Tensor;
  past?: Memory[];
}

interface Decoded {
  states: tf.Tensor;
  /** The mean over layers and heads, [rows, places, units]. */
  attention(): tf.Tensor;
  written: Memory[];
}

interface Layers {
  embed(ids: tf.Tensor): tf.Tensor;
  remember(units: tf.Tensor): Memory[];
  causalBias(length: number): tf.Tensor;
  decode(x: tf.Tensor, context: Context): Decoded;
  force(batch: Tensors): Decoded & { units: tf.Tensor };
}

/** The layers of one network over one batch of `rows` rows. */
function layersOf(shape: Shape, weights: Tensors, rows: number, dropout: Dropout = noDropout): Layers {
  const { width, heads } = shape;
  const [encoder, decoder] = [within('encoder', weights), within('decoder', weights)];

  const project = (x: tf.Tensor, layer: Tensors, parts: number): tf.Tensor[] =>
    tf.split(splitHeads(dense(x, layer), rows, parts * heads), parts, 1);
  const close = (x: tf.Tensor, inner: tf.Tensor, sublayer: Tensors): tf.Tensor =>
    layerNorm(tf.add(x, dropout(dense(inner, within('out', sublayer)))), within('norm', sublayer));
  const feedForward = (x: tf.Tensor, sublayer: Tensors): tf.Tensor =>
    close(x, tf.relu(dense(x, within('in', sublayer))), sublayer);

  /** `past` holds the keys and values of earlier places, when decoding one token at a time. */
  const attendToSelf = (
    x: tf.Tensor,
    sublayer: Tensors,
    bias: tf.Tensor,
    past?: Memory,
  ): { x: tf.Tensor } & Memory => {
    const [queries, keys, values] = project(x, within('in', sublayer), 3);
    const all = past
      ? { keys: tf.concat([past.keys, keys], 2), values: tf.concat([past.values, values], 2) }
      : { keys, values };
    const attention = tf.softmax(attentionLogits(queries, all.keys, bias));
    return { x: close(x, joinHeads(tf.matMul(attention, all.values)), sublayer), keys, values };
  };

  const embed = (ids: tf.Tensor): tf.Tensor =>
    tf.mul(lookUp(weights.pieces, tf.reshape(ids, [-1])), Math.sqrt(width));
  const withPlaces = (x: tf.Tensor): tf.Tensor =>
    tf.reshape(tf.add(tf.reshape(x, [rows, -1, width]), sinusoids(x.shape[0] / rows, width)), [-1, width]);
  const withDistances = (bias: tf.Tensor, { distances }: Tensors, length: number): tf.Tensor =>
    distances ? tf.add(bias, distanceBiases(distances, length)) : bias;

  /** Section 3.1: from tokens to units, [rows × units, width]. `low` marks the tokens of low-weight units. */
  const encode = ({ tokens, padding, low, pooling }: Tensors): tf.Tensor => {
    let x = tf.add(embed(tokens), tf.matMul(low, weights.low));
    x = dropout(shape.positions === 'absolute' ? withPlaces(x) : x);
    const bias = withDistances(padding, encoder, tokens.shape[1]!);
    for (let i = 0; i < shape.encoderLayers; i++) {
      x = attendToSelf(x, within(`layer${i}.self`, encoder), bias).x;
      x = feedForward(x, within(`layer${i}.feed`, encoder));
    }
    const pooled = tf.matMul(pooling, tf.reshape(layerNorm(x, within('norm', encoder)), [rows, -1, width]));
    // With Cat., each unit has two rows of `pooling`: its first token and its last.
    if (shape.window.aggregation !== 'cat') return tf.reshape(pooled, [-1, width]);
    return dense(tf.reshape(pooled, [-1, 2 * width]), within('join', weights));
  };

  /** Each decoder layer's keys and values of the units, which take fresh places from zero. */
  const remember = (units: tf.Tensor): Memory[] => {
    const placed = dropout(withPlaces(units));
    return Array.from({ length: shape.decoderLayers }, (_, i) => {
      const [keys, values] = project(placed, within(`layer${i}.cross.memory`, decoder), 2);
      return { keys, values };
    });
  };

  /** Hides each place from those before it: [heads or 1, length, length]. */
  const causalBias = (length: number): tf.Tensor => {
    const future = new Float32Array(length ** 2).map((_, i) =>
      i % length > Math.floor(i / length) ? HIDDEN : 0,
    );
    return withDistances(tf.tensor(future, [1, length, length]), decoder, length);
  };

  const decode: Layers['decode'] = (x, { memories, selfBias, unitBias, past }) => {
    const written: Memory[] = [];
    const attentions: tf.Tensor[] = [];
    memories.forEach(({ keys, values }, i) => {
      const self = attendToSelf(x, within(`layer${i}.self`, decoder), selfBias, past?.[i]);
      written.push(self);
      const cross = within(`layer${i}.cross`, decoder);
      const queries = splitHeads(dense(self.x, within('query', cross)), rows, heads);
      attentions.push(tf.softmax(attentionLogits(queries, keys, unitBias)));
      x = close(self.x, joinHeads(tf.matMul(attentions[i], values)), cross);
      x = feedForward(x, within(`layer${i}.feed`, decoder));
    });
    const attention = (): tf.Tensor =>
      tf.div(
        tf.sum(
          attentions.reduce((sum, part) => tf.add(sum, part)),
          1,
        ),
        heads * attentions.length,
      );
    return { states: layerNorm(x, within('norm', decoder)), attention, written };
  };

  /** The whole network with the right tokens fed to the decoder. */
  const force: Layers['force'] = (batch) => {
    const units = encode(batch);
    const context = {
      memories: remember(units),
      selfBias: causalBias(batch.previous.shape[1]!),
      unitBias: batch.unitBias,
    };
    return { units, ...decode(dropout(withPlaces(embed(batch.previous))), context) };
  };

  return { embed, remember, causalBias, decode, force };
}

/** Equations 1 and 2: `shares` holds each target's weight, α or 1 − α, divided by the sum of them all. */
export function unitsLoss(shape: Shape, weights: Tensors, batch: Tensors): { loss: tf.Tensor } {
  const dropout = createDropout(shape.dropout, shape.width, batch.noise);
  const { states } = layersOf(shape, weights, batch.tokens.shape[0], dropout).force(batch);
  return { loss: tiedCrossEntropy(states, weights.pieces, batch.targets, batch.shares) };
}

/** The loss without dropout, and how many of the `present` targets are the likeliest token. */
export function measure(shape: Shape, inputs: Tensors): Tensors {
  const weights = within('weights', inputs);
  const { states } = layersOf(shape, weights, inputs.tokens.shape[0]).force(inputs);
  const probabilities = tf.softmax(tf.matMul(states, weights.pieces, false, true));
  const ofTargets = probabilityOf(probabilities, inputs.targets);
  const right = tf.cast(tf.equal(ofTargets, tf.max(probabilities, 1)), 'float32');
  return {
    loss: weightedSurprise(ofTargets, inputs.shares),
    right: tf.sum(tf.mul(right, tf.reshape(inputs.present, [-1]))),
  };
}

/** The `units`, the decoder's `states`, and the `attention` that each unit gets over all `present` places. */
export function read(shape: Shape, inputs: Tensors): Tensors {
  const { units, states, attention } = layersOf(
    shape,
    within('weights', inputs),
    inputs.tokens.shape[0],
  ).force(inputs);
  return { units, states, attention: tf.matMul(inputs.present, attention()) };
}

const flatten = (prefix: string, memories: Memory[]): Tensors =>
  Object.assign({}, ...memories.map(({ keys, values }, i) => nest(`${prefix}${i}`, { keys, values })));

/** From `units` [rows, units, width] to `memory0.keys` and the rest, for `decodeStep`. */
export function memorize(shape: Shape, inputs: Tensors): Tensors {
  const { remember } = layersOf(shape, within('weights', inputs), inputs.units.shape[0]);
  return flatten('memory', remember(tf.reshape(inputs.units, [-1, shape.width])));
}

/**
 * One token for each row, at `place`. `past0.keys` and the rest are the key-value cache, filled from its end:
 * its last place is the token before. The outputs `written0.keys` and the rest are what to add to it.
 */
export function decodeStep(shape: Shape, inputs: Tensors): Tensors {
  const { previous, place, unitBias, emptyPast } = inputs;
  const weights = within('weights', inputs);
  const layers = layersOf(shape, weights, previous.shape[0]);
  const gather = (prefix: string): Memory[] =>
    Array.from(
      { length: shape.decoderLayers },
      (_, i) => within(`${prefix}${i}`, inputs) as unknown as Memory,
    );
  const length = emptyPast.size;
  const selfBias = tf.add(tf.slice(layers.causalBias(length), [0, length - 1, 0]), emptyPast);
  const x = tf.add(layers.embed(previous), tf.gather(sinusoids(length, shape.width), place));
  const { states, attention, written } = layers.decode(x, {
    memories: gather('memory'),
    selfBias,
    unitBias,
    past: gather('past'),
  });
  return {
    logits: tf.matMul(states, tf.transpose(weights.pieces)),
    attention: attention(),
    ...flatten('written', written),
  };
}
