import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { freezeCorpus, openCorpus } from '../../src-main/methods/frozen-corpus';
import { startRun, train } from '../../src-main/methods/semantic-units/training/train';
import { ONE_CORE } from '../../src-main/neural/program';
import { PRESETS } from '../../src-shared/presets';
import { note } from './texts';

export const NOTES = Array.from({ length: 70 }, (_, i) => note(i));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pith-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Two phases, with dropout, accumulation and shortening, that take milliseconds a step. */
export function tinySchedule({ steps = 15, model = {}, optimizer = {}, phase = {} } = {}) {
  const { quick } = PRESETS;
  const length = { unit: 'steps', value: steps };
  return {
    ...quick,
    name: 'tiny',
    checkpointEvery: 10,
    model: {
      ...quick.model,
      width: 16,
      heads: 2,
      feedForward: 24,
      vocabularySize: 400,
      dropout: 0.1,
      ...model,
    },
    optimizer: { ...quick.optimizer, accumulation: 3, warmUpSteps: 2, ...optimizer },
    phases: [
      { ...quick.phases[0], length, inputLength: 16, batchSize: 4, ...phase },
      {
        ...quick.phases[2],
        length: { ...length, value: 2 * steps },
        inputLength: 24,
        batchSize: 2,
        ...phase,
      },
    ],
  };
}

export async function corpusIn(folder, texts = NOTES) {
  await freezeCorpus(texts, folder);
  return openCorpus(folder);
}

/** The first `count` steps of a new run. */
export async function stepsOf(corpus, schedule, count, runtime = ONE_CORE) {
  const steps = [];
  for await (const step of train(corpus, startRun(corpus, schedule, 1), runtime))
    if (steps.push(step) === count) break;
  return steps;
}
