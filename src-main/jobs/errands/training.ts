import type { ModelFacts } from '#shared/models';
import type { DeviceInfo, RunEstimate, UnitsSetup } from '#shared/runs';
import { bodiesOf, countWordsOf, sampleOf } from '../../library/bodies';
import type { Library } from '../../library/connection';
import { chooseDocuments } from '../../library/runs';
import { freezeCorpus, openCorpus } from '../../methods/frozen-corpus';
import { exportModel, readCheckpoint } from '../../methods/semantic-units/training/checkpoint';
import { openDevice, workingDevices } from '../../neural/devices';
import { checkModel as check, describeModel } from '../../training/describe';
import { estimateRun as estimate } from '../../training/estimate';
import { trainingThreads, yieldToOthers } from '../../training/process';

const SAMPLE_WORDS = 300_000;

export async function listDevices(): Promise<DeviceInfo[]> {
  return (await workingDevices(trainingThreads())).map(({ name, time }) => ({ name, milliseconds: time }));
}

export async function estimateRun(
  library: Library,
  { setup, scratch }: { setup: UnitsSetup; scratch: string },
): Promise<RunEstimate> {
  yieldToOthers();
  const device = await openDevice(setup.device, trainingThreads());
  const ids = chooseDocuments(library, setup);
  await freezeCorpus(bodiesOf(library, sampleOf(library, ids, SAMPLE_WORDS)), scratch);
  const sample = openCorpus(scratch);
  const whole = { documents: ids.length, words: countWordsOf(library, ids) };
  return estimate(setup, { sample, ...whole }, device).finally(sample.close);
}

export const checkModel = (_: Library, path: string): Promise<ModelFacts> => check(path);

export async function makeModel(
  _: Library,
  { checkpoint, path }: { checkpoint: string; path: string },
): Promise<ModelFacts> {
  await exportModel(path, await readCheckpoint(checkpoint));
  return describeModel(path);
}
