import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { positionAt } from '#shared/schedule';
import { corpusIn, scratchFolder, stepsOf, tinySchedule } from '../../../../test/support/training';
import { compile, ONE_CORE } from '../../../neural/program';
import { createRandom, randomNormal } from '../../../neural/random';
import { differentiate } from '../../../neural/trainer';
import { nest, within } from '../../../neural/values';
import { createTokenizer } from '../../../text/subwords';
import { freezeCorpus } from '../../frozen-corpus';
import { unitsLoss } from '../network';
import { readCheckpoint, writeCheckpoint } from './checkpoint';
import { createExamples } from './examples';
import { startRun, train } from './train';

const folder = scratchFolder();
const corpus = await corpusIn(folder);

async function firstBatch(schedule) {
  const { details, state } = startRun(corpus, schedule, 1);
  const examples = createExamples({ ...details, corpus, tokenizer: createTokenizer(details.vocabulary) });
  return {
    batch: await examples.training(positionAt(schedule, [15, 45], 1)),
    weights: within('weights', state),
  };
}

test.each([
  ['avg', 'relative'],
  ['cat', 'absolute'],
])('gradients match finite differences, with %s units and %s positions', async (aggregation, positions) => {
  const schedule = tinySchedule({ model: { positions, window: { size: 3, stride: 2, aggregation } } });
  const { batch, weights } = await firstBatch(schedule);
  batch.low.data.fill(1, 3, 9);
  const program = compile(
    differentiate((...inputs) => unitsLoss(schedule.model, ...inputs)),
    { runtime: ONE_CORE },
  );
  const run = (changed = {}) =>
    program.run({ ...nest('weights', { ...weights, ...changed }), ...nest('batch', batch) });
  const gradients = within('gradients', await run());
  const random = createRandom(1);
  for (const [name, { shape, data }] of Object.entries(weights)) {
    // Along the gradient and a random direction together, so that a part that is wrong or missing shows.
    const gradient = gradients[name].data;
    const norm = Math.hypot(...gradient);
    const direction = gradient.map((value) => value / norm + randomNormal(random) / Math.sqrt(data.length));
    const lossAt = async (step) =>
      (await run({ [name]: { shape, data: data.map((value, i) => value + step * direction[i]) } }))[
        'metrics.loss'
      ].data[0];
    const slope = ((await lossAt(3e-3)) - (await lossAt(-3e-3))) / 6e-3;
    expect(
      Math.abs(slope - gradient.reduce((sum, value, i) => sum + value * direction[i], 0)),
      name,
    ).toBeLessThan(0.03 * norm + 4e-4);
  }
});

test('equation 1: tokens that no visible unit covers weigh α', async () => {
  const { batch } = await firstBatch(
    tinySchedule({ phase: { lossWeight: 0.9, maskRate: 0.4, maskValue: 100 } }),
  );
  const shares = batch.shares.data.subarray(0, 16);
  const hidden = [...batch.unitBias.data.subarray(0, 12)].map((bias) => bias === -100);
  const uncovered = [...shares].map((_, token) =>
    hidden.slice(Math.max(0, token - 4), token + 1).every(Boolean),
  );
  expect(new Set(uncovered)).toEqual(new Set([true, false]));
  shares.forEach((share, token) =>
    expect(share / Math.min(...shares)).toBeCloseTo(uncovered[token] ? 9 : 1, 4),
  );
});

test('the loss falls, and held-out text is measured at each checkpoint', async () => {
  const steps = await stepsOf(
    corpus,
    tinySchedule({ steps: 40, optimizer: { accumulation: 1 }, phase: { learningRate: 0.02 } }),
    40,
  );
  const measured = steps.map(({ report }) => report).filter((report) => report.heldOutLoss);
  expect(measured.map(({ step }) => step)).toEqual([10, 20, 30, 40]);
  expect(measured[3].heldOutLoss).toBeLessThan(0.7 * steps[0].report.loss);
  expect(measured[3].accuracy).toBeGreaterThan(measured[0].accuracy);
});

test('case 28: 200 steps, each saved, leave no tensor behind', async () => {
  const schedule = tinySchedule({
    steps: 200,
    model: { width: 8, encoderLayers: 1, decoderLayers: 1, vocabularySize: 300 },
    phase: { inputLength: 8, batchSize: 1 },
  });
  for (const [runtime, last] of [
    [ONE_CORE, 200],
    [{ backend: 'cpu' }, 12],
  ]) {
    const counts = [tf.engine().state.numTensors];
    for await (const { report, checkpoint } of train(corpus, startRun(corpus, schedule, 1), runtime)) {
      await writeCheckpoint(join(folder, 'leak'), checkpoint);
      counts.push(tf.engine().state.numTensors);
      if (report.step === last) break;
    }
    // An eager run holds its state and gradients as tensors, more of them just after an update.
    expect(Math.max(...counts.slice(-3))).toBe(Math.max(...counts.slice(0, 9)));
    expect(tf.engine().state.numTensors).toBe(counts[0]);
    expect((await readCheckpoint(join(folder, 'leak'))).details.step).toBe(last);
  }
});

test('too little text says how much is needed', async () => {
  await expect(freezeCorpus(['The dam held.'], join(folder, 'small'))).rejects.toThrow(
    'has 3 words. Training needs at least 5,000',
  );
});
