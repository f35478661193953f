import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/training';
import { readModelFile, writeModelFile } from './model-file';
import { floatsOf } from './safetensors';
import { floats } from './values';

const path = join(scratchFolder(), 'model.pith');
const KIND = { name: 'parser', version: 1 };
const contents = {
  details: { language: 'en' },
  weights: { table: floats([2, 2], Float32Array.of(1, -0.31, 200, 77)) },
};

test('a file gives back what was written; a compact one to within half a step', async () => {
  await writeModelFile(path, KIND, contents);
  expect(await readModelFile(path, KIND)).toMatchObject(contents);
  await writeModelFile(path, { ...KIND, compact: true }, contents);
  const { data } = (await readModelFile(path, KIND)).weights.table;
  data.forEach((value, i) =>
    expect(Math.abs(value - contents.weights.table.data[i])).toBeLessThanOrEqual((i < 2 ? 1 : 200) / 254),
  );
});

test('a file that is cut short or has a changed number is refused by name', async () => {
  await writeModelFile(path, KIND, contents);
  const whole = readFileSync(path);
  const cut = fc.nat(whole.length - 1).map((length) => whole.subarray(0, length));
  const flipped = fc
    .integer({ min: whole.length - 16, max: whole.length - 1 })
    .map((at) => whole.map((byte, i) => (i === at ? byte ^ 1 : byte)));
  await fc.assert(
    fc.asyncProperty(fc.oneof(cut, flipped, fc.uint8Array()), async (bytes) => {
      writeFileSync(path, bytes);
      await expect(readModelFile(path, KIND)).rejects.toMatchObject({
        code: 'invalid-model',
        message: expect.stringContaining(path),
      });
    }),
    { seed: 1 },
  );
});

test('so is one of another kind, or from a later release', async () => {
  await writeModelFile(path, { ...KIND, version: 2 }, contents);
  await expect(readModelFile(path, KIND)).rejects.toThrow('needs a newer version of Pith');
  await expect(readModelFile(path, { name: 'checkpoint', version: 1 })).rejects.toThrow(
    'this is a Pith parser, not a Pith checkpoint',
  );
});

test('half-precision tensors are widened', () => {
  const widen = (dtype, ...bits) => [
    ...floatsOf({ dtype, shape: [2], data_offsets: [0, 4] }, Buffer.from(Uint16Array.from(bits).buffer)).data,
  ];
  expect([widen('F16', 0x3c00, 0xc100), widen('BF16', 0x3f80, 0xc020)]).toEqual([
    [1, -2.5],
    [1, -2.5],
  ]);
});
