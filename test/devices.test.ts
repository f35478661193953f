import { describe, expect, test } from 'vitest';
import { openDevice } from '../src-main/neural/devices';
import { inWords, SAMPLES, summaryOf } from './support/summaries';
import { corpusIn, scratchFolder, stepsOf, tinySchedule } from './support/training';

const corpus = await corpusIn(scratchFolder());

/** Devices are tested where they are installed. Those named in PITH_DEVICES must be. */
async function installed(name) {
  const required = process.env.PITH_DEVICES?.split(',').includes(name);
  return openDevice(name, 1).then(
    ({ runtime }) => runtime,
    (error) => (required ? Promise.reject(error) : undefined),
  );
}

const RUNTIMES = { 'TensorFlow.js on the CPU': { backend: 'cpu' } };
for (const name of ['webgpu', 'cuda', 'tensorflow']) RUNTIMES[name] = await installed(name);

describe.each(['adam', 'muon'])('five steps of %s', (name) => {
  const schedule = tinySchedule({
    steps: 3,
    optimizer: { name, accumulation: 1 },
    model: { encoderLayers: 1, decoderLayers: 1 },
  });
  const lossesOn = async (runtime) =>
    (await stepsOf(corpus, schedule, 5, runtime)).map(({ report }) => report.loss);
  for (const [device, runtime] of Object.entries(RUNTIMES)) {
    test.skipIf(!runtime)(`give the traced graph’s losses on ${device}`, async () => {
      expect(await lossesOn(runtime)).toEqual((await lossesOn()).map((loss) => expect.closeTo(loss, 3)));
    });
  }
});

for (const device of ['webgpu', 'cuda', 'tensorflow']) {
  test.skipIf(!RUNTIMES[device])(`inference on ${device} gives the CPU’s summary`, async () => {
    const text = SAMPLES.find((sample) => / said/.test(sample)).slice(0, 900);
    for (const paper of [false, true]) {
      const settings = { method: 'semantic-units', paper, ...inWords(30) };
      const [own, cpu] = [
        await summaryOf(paper ? text.slice(0, 150) : text, settings, { device }),
        await summaryOf(paper ? text.slice(0, 150) : text, settings),
      ];
      expect(own.sentences).toEqual(cpu.sentences);
    }
  });
}

test.skipIf(RUNTIMES.cuda)('a missing device says how to install it', async () => {
  await expect(openDevice('cuda', 1)).rejects.toMatchObject({
    code: 'device-missing',
    message: expect.stringContaining('npm run install:cuda'),
  });
});
