import { expect, test } from 'vitest';
import '@tensorflow/tfjs';
import { initialState, optimizerStep, updateInputs } from './optimizer';
import { compile, ONE_CORE } from './program';
import { createRandom } from './random';
import { floats, nest, within, zerosLike } from './values';

const MUON = { name: 'muon', clip: 1e9, weightDecay: 0 } as const;
const random = createRandom(1);
const noise = (rows, columns) =>
  floats(
    [rows, columns],
    new Float32Array(rows * columns).map(() => random.next() - 0.5),
  );

/** The weights after one update from zero. */
async function moved(gradients) {
  const program = compile((inputs) => optimizerStep(MUON, inputs), { runtime: ONE_CORE });
  const state = initialState(zerosLike(gradients), MUON);
  const outputs = await program.run({ ...state, ...nest('gradients', gradients), ...updateInputs(1, 1, 1) });
  await program.release();
  return within('weights', outputs);
}

test('Muon moves a matrix against its gradient, by nearly orthonormal rows', async () => {
  const gradient = noise(4, 25);
  const { data } = (await moved({ 'a.matrix': gradient }))['a.matrix'];
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const rows = [0, 1, 2, 3].map((row) => data.subarray(25 * row, 25 * row + 25));
  expect(dot(data, gradient.data)).toBeLessThan(0);
  rows.forEach((a, i) =>
    rows.forEach((b, j) => expect(Math.abs(dot(a, b) - Number(i === j))).toBeLessThan(0.55)),
  );
});

test('a matrix moves the same alone as among others of its shape', async () => {
  const gradients = { 'a.matrix': noise(6, 3), 'b.matrix': noise(3, 6), 'c.matrix': noise(6, 3) };
  const together = await moved(gradients);
  for (const [name, gradient] of Object.entries(gradients)) {
    const alone = (await moved({ [name]: gradient }))[name];
    expect([...together[name].data]).toEqual([...alone.data].map((value) => expect.closeTo(value, 4)));
  }
});
