/** The seconds that Pith's trainer takes for a step and for an update. python/training.py does the same work. */
import { unitsLoss, unitsPlan } from '../../src-main/methods/semantic-units/network';
import { layOutRows } from '../../src-main/methods/semantic-units/rows';
import { drawNoise } from '../../src-main/neural/dropout';
import { initialState } from '../../src-main/neural/optimizer';
import { initialize } from '../../src-main/neural/parameters';
import { createRandom, randomBelow } from '../../src-main/neural/random';
import { createTrainer } from '../../src-main/neural/trainer';
import { floats, within, zerosLike } from '../../src-main/neural/values';
import { median, secondsOf, WARM_UP } from './timing';

export async function timeTraining({ model, optimizer, phase, repeats, stepsPerUpdate }, threads = 2) {
  const { batchSize: rows, inputLength: length } = phase;
  const random = createRandom(1);
  const tokens = () => Array.from({ length }, () => randomBelow(random, model.vocabularySize));
  const given = Array.from({ length: rows }, () => ({ tokens: tokens() }));
  const batch = {
    ...layOutRows(given, { rows, length, window: model.window }, { start: 0 }),
    shares: floats([rows * length], new Float32Array(rows * length).fill(1 / (rows * length))),
    noise: drawNoise(rows * length, random),
  };
  let state = initialState(initialize(unitsPlan(model), random), optimizer);
  const trainer = createTrainer((weights, batch) => unitsLoss(model, weights, batch), optimizer, {
    provider: 'cpu',
    threads,
  });
  let gradients = zerosLike(within('weights', state));
  const [steps, updates] = [[], []];
  const settings = { update: 1, learningRate: 1e-4, batches: 1 };
  while (updates.length < WARM_UP + repeats) {
    for (let i = 0; i < stepsPerUpdate; i++) {
      const earlier = optimizer.accumulation > 1 ? gradients : undefined;
      steps.push(await secondsOf(async () => ({ gradients } = await trainer.step(state, batch, earlier))));
    }
    updates.push(await secondsOf(async () => ({ state } = await trainer.update(state, gradients, settings))));
  }
  await trainer.release();
  return { step: median(steps.slice(WARM_UP)), update: median(updates.slice(WARM_UP)) };
}
