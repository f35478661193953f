import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inSentences, SAMPLES, summaryOf } from '../../../test/support/summaries';
import { corpusIn, NOTES, scratchFolder } from '../../../test/support/training';
import { initialize } from '../../neural/parameters';
import { ONE_CORE } from '../../neural/program';
import { createRandom } from '../../neural/random';
import { encodeSafetensors, layOutTensors } from '../../neural/safetensors';
import { lowerCaseWords } from '../../text/corpus';
import { readBertFolder } from './bert-folder';
import { loadOrderModel } from './model';
import { chain } from './reorder';
import { pairAccuracy, trainOrder } from './train';

const folder = scratchFolder();

/** A one-layer BERT of random weights, as Hugging Face would save it. */
function writeBert(base) {
  const pieces = ['[UNK]', '[CLS]', '[SEP]', ...new Set(lowerCaseWords(NOTES.join(' ')))];
  const plan = {};
  const add = (name, shape, mean = 0) => (plan[`bert.${name}`] = { shape, mean, deviation: 0.2 });
  for (const [name, rows] of Object.entries({ word: pieces.length, position: 128, token_type: 2 }))
    add(`embeddings.${name}_embeddings.weight`, [rows, 8]);
  const layer = 'encoder.layer.0';
  for (const name of ['embeddings', `${layer}.attention.output`, `${layer}.output`]) {
    add(`${name}.LayerNorm.gamma`, [8], 1);
    add(`${name}.LayerNorm.beta`, [8]);
  }
  const dense = {
    'attention.self.query': [8, 8],
    'attention.self.key': [8, 8],
    'attention.self.value': [8, 8],
    'attention.output.dense': [8, 8],
    'intermediate.dense': [12, 8],
    'output.dense': [8, 12],
  };
  for (const [name, shape] of Object.entries(dense)) {
    add(`${layer}.${name}.weight`, shape);
    add(`${layer}.${name}.bias`, [shape[0]]);
  }
  mkdirSync(base);
  writeFileSync(
    join(base, 'model.safetensors'),
    encodeSafetensors({ metadata: {}, ...layOutTensors(initialize(plan, createRandom(1))) }),
  );
  writeFileSync(join(base, 'vocab.txt'), pieces.join('\n'));
  writeFileSync(
    join(base, 'config.json'),
    JSON.stringify({
      model_type: 'bert',
      hidden_size: 8,
      num_attention_heads: 2,
      num_hidden_layers: 1,
      intermediate_size: 12,
    }),
  );
}

test('Algorithm 3 starts at the first sentence and always takes the likeliest next', async () => {
  const follows = async (pairs) => pairs.map((pair) => Number('aecdb'.includes(pair.join(''))));
  expect(await chain([...'abcde'], { follows })).toEqual([0, 4, 2, 3, 1]);
});

test('the shipped model knows which of two sentences comes first', async () => {
  const pairs = [
    ['The Elbe is a major river of central Europe.', 'It rises in the Czech Republic.'],
    ['Engineers built a new dam in 1960.', 'However, the dam began to leak two years later.'],
    ['Two methods were compared.', 'The first method was faster.'],
  ];
  expect(await pairAccuracy(await loadOrderModel(), pairs)).toBe(1);
});

test('paper mode reorders the same sentences, from the earliest', async () => {
  const starts = async (text, order) =>
    (await summaryOf(text, { paper: true, order, ...inSentences(7) })).sentences.map(({ start }) => start);
  const [source, chained] = [await starts(SAMPLES[1], 'source'), await starts(SAMPLES[1])];
  expect(chained).toEqual(await starts(SAMPLES[1], 'orderbert'));
  expect(chained).not.toEqual(source);
  expect([chained[0], chained.toSorted((a, b) => a - b)]).toEqual([source[0], source]);
});

test('fine-tuning a BERT folder gives a model for the corpus’s language', async () => {
  const [base, out] = [join(folder, 'bert'), join(folder, 'order.pith')];
  writeBert(base);
  const run = {
    base,
    out,
    steps: 4,
    seed: 1,
    checkpoint: `${out}.checkpoint`,
    resume: false,
    runtime: ONE_CORE,
  };
  const reports = [];
  for await (const report of trainOrder({ ...run, corpus: await corpusIn(join(folder, 'corpus')) }))
    reports.push(report);
  expect(reports).toEqual([{ step: 4, loss: expect.closeTo(Math.log(3), 0), accuracy: expect.any(Number) }]);
  const model = await loadOrderModel(out);
  expect([
    model.language,
    ...(await model.follows([['The council closed the canal.', 'A ferry reopened.']])),
  ]).toEqual(['en', expect.closeTo(1 / 3, 0)]);
});

test('another folder is refused with what it lacks', async () => {
  await expect(readBertFolder(folder, createRandom())).rejects.toThrow('it has no readable config.json');
});
