/** A pretrained BERT as Hugging Face stores it: config.json, vocab.txt and model.safetensors in one folder. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PithError } from '#shared/errors';
import { fitsPlan, initialize } from '../../neural/parameters';
import type { Random } from '../../neural/random';
import { floatsOf, readSafetensors } from '../../neural/safetensors';
import { floats, nest, type Value, type Weights } from '../../neural/values';
import { readWordPieces } from '../../text/vocabulary';
import type { Bert } from './model';
import { orderPlan, ROW_LENGTH, TOKEN_TYPES } from './network';

type Matrix = Value<Float32Array>;

function stack(parts: Matrix[]): Matrix {
  const stacked = floats([parts.length * parts[0].shape[0], ...parts[0].shape.slice(1)]);
  parts.forEach(({ data }, i) => stacked.data.set(data, i * data.length));
  return stacked;
}

function transpose({ shape: [rows, columns], data }: Matrix): Matrix {
  return floats(
    [columns, rows],
    data.map((_, i) => data[(i % rows) * columns + Math.floor(i / rows)]),
  );
}

/** `random` draws the weights that BERT does not have. */
export async function readBertFolder(folder: string, random: Random): Promise<Bert> {
  const refuse = (reason: string): PithError =>
    new PithError('invalid-model', `${folder}: not a BERT model’s folder: ${reason}.`);
  const readText = (name: string): Promise<string> =>
    readFile(join(folder, name), 'utf8').catch(() => Promise.reject(refuse(`it has no readable ${name}`)));
  const config = await readText('config.json')
    .then(JSON.parse)
    .catch((error) =>
      Promise.reject(error instanceof SyntaxError ? refuse('config.json is not JSON') : error),
    );
  if (config?.model_type !== 'bert')
    throw refuse(`its model_type is "${config?.model_type}", and Pith fine-tunes "bert"`);
  const shape = {
    width: config.hidden_size,
    heads: config.num_attention_heads,
    layers: config.num_hidden_layers,
    feedForward: config.intermediate_size,
  };
  const vocabulary = readWordPieces(await readText('vocab.txt'), join(folder, 'vocab.txt'));

  const { entries, data } = await readSafetensors(join(folder, 'model.safetensors'), 'a safetensors file');
  const named = new Map(
    Object.entries(entries).map(([name, entry]) => [
      name
        .replace(/^bert\./, '')
        .replace(/gamma$/, 'weight')
        .replace(/beta$/, 'bias'),
      entry,
    ]),
  );
  const take = (name: string): Matrix => {
    const value = named.has(name) ? floatsOf(named.get(name)!, data) : undefined;
    if (!value) throw refuse(`its tensor ${name} is missing or damaged`);
    return value;
  };
  const norm = (name: string): Weights => ({
    gain: take(`${name}.LayerNorm.weight`),
    bias: take(`${name}.LayerNorm.bias`),
  });
  const dense = (...names: string[]): Weights => ({
    matrix: transpose(stack(names.map((name) => take(`${name}.weight`)))),
    bias: stack(names.map((name) => take(`${name}.bias`))),
  });
  const layer = (from: string): Weights => ({
    ...nest('attention', dense(...['query', 'key', 'value'].map((part) => `${from}.attention.self.${part}`))),
    ...nest('merge', dense(`${from}.attention.output.dense`)),
    ...nest('attentionNorm', norm(`${from}.attention.output`)),
    ...nest('in', dense(`${from}.intermediate.dense`)),
    ...nest('out', dense(`${from}.output.dense`)),
    ...nest('norm', norm(`${from}.output`)),
  });

  const plan = orderPlan(shape);
  const fresh = initialize(
    { types: plan.types, matrix: plan['relations.matrix'], bias: plan['relations.bias'] },
    random,
  );
  const segments = take('embeddings.token_type_embeddings.weight').data;
  // A shared piece's type starts as its segment's, moved a little in one direction.
  const types = fresh.types.data.map(
    (_, i) => segments[i % (2 * shape.width)] + (i < 2 * shape.width ? 0 : fresh.types.data[i % shape.width]),
  );
  const weights: Weights = Object.assign(
    {
      pieces: take('embeddings.word_embeddings.weight'),
      places: floats(
        [ROW_LENGTH, shape.width],
        take('embeddings.position_embeddings.weight').data.slice(0, ROW_LENGTH * shape.width),
      ),
      types: floats([TOKEN_TYPES, shape.width], types),
    },
    nest('norm', norm('embeddings')),
    ...Array.from({ length: shape.layers }, (_, i) => nest(`layer${i}`, layer(`encoder.layer.${i}`))),
    nest('relations', { matrix: fresh.matrix, bias: fresh.bias }),
  );
  if (!fitsPlan(weights, plan) || weights.pieces.shape[0] < vocabulary.pieces.length)
    throw refuse('its tensors do not match config.json and vocab.txt');
  return { shape, vocabulary, weights };
}
