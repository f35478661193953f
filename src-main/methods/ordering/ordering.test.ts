import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBert } from '../../../test/support/bert';
import { inSentences, SAMPLES, summaryOf } from '../../../test/support/summaries';
import { corpusIn, scratchFolder } from '../../../test/support/training';
import { ONE_CORE } from '../../neural/program';
import { createRandom } from '../../neural/random';
import { readBertFolder } from './bert-folder';
import { loadOrderModel } from './model';
import { chain } from './reorder';
import { consecutivePairs, pairAccuracy, trainOrder } from './train';

const folder = scratchFolder();

test('Algorithm 3 starts at the first sentence and always takes the likeliest next', async () => {
  const follows = async (pairs) => pairs.map((pair) => Number('aecdb'.includes(pair.join(''))));
  expect(await chain([...'abcde'], { follows })).toEqual([0, 4, 2, 3, 1]);
});

test('the shipped model orders the samples’ neighbouring sentences better than chance', async () => {
  const pairs = (await Promise.all(SAMPLES.slice(2).map((text) => consecutivePairs(text)))).flat();
  expect(pairs.length).toBeGreaterThan(100);
  expect(await pairAccuracy(await loadOrderModel(), pairs)).toBeGreaterThan(0.58);
});

test('paper mode reorders the same sentences, from the earliest', async () => {
  const starts = async (text, order) =>
    (await summaryOf(text, { paper: true, order, ...inSentences(7) })).sentences.map(({ start }) => start);
  const [source, chained] = [await starts(SAMPLES[4], 'source'), await starts(SAMPLES[4])];
  expect(chained).toEqual(await starts(SAMPLES[4], 'orderbert'));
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
