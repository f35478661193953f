/** What the three training commands share. */
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import { PithError } from '#shared/errors';
import type { Device } from '#shared/summary';
import { freezeCorpus, openCorpus, type FrozenCorpus } from '../../methods/frozen-corpus';
import { openDevice } from '../../neural/devices';
import type { Run } from '../../neural/fit';
import { openBatch } from '../batch/batch';
import { openInputs } from '../batch/inputs';
import { readingLimitsFrom, readOptionsFrom, type ReadFlags } from '../options';
import { counted, note, print, printJson } from '../output';

export interface TrainingFlags {
  out: string;
  seed: number;
  resume?: boolean;
  device: Device;
  threads?: number;
  json?: boolean;
}

export async function openRun({
  out,
  resume = false,
  device,
  threads = availableParallelism(),
}: TrainingFlags): Promise<Run> {
  if (!existsSync(dirname(resolve(out))))
    throw new PithError('missing-file', `${out}: there is no such folder to write it in.`);
  const checkpoint = `${out}.checkpoint`;
  const { name, runtime } = await openDevice(device, threads);
  note(`Training on ${name === 'cpu' ? `cpu, with ${counted(threads, 'thread')}` : name}.`);
  if (resume && !existsSync(checkpoint))
    note(`There is no checkpoint ${checkpoint} yet, so this starts from the beginning.`);
  return { checkpoint, resume, runtime };
}

/** Runs `train` on a copy of the documents' bodies, which is kept beside the model while it lasts. */
export async function withCorpus(
  paths: string[],
  flags: TrainingFlags & ReadFlags,
  train: (corpus: FrozenCorpus) => Promise<void>,
): Promise<void> {
  const directory = `${flags.out}.corpus`;
  const batch = openBatch({ workers: flags.workers, readingLimits: readingLimitsFrom(flags) });
  async function* bodies(): AsyncGenerator<string> {
    for await (const { body } of await openInputs(batch, paths, readOptionsFrom(flags))) yield body;
  }
  try {
    await freezeCorpus(bodies(), directory).finally(batch.close);
    const corpus = openCorpus(directory);
    note(`The corpus has ${counted(corpus.documents, 'document')} and ${counted(corpus.words, 'word')}.`);
    await train(corpus).finally(corpus.close);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

export function printReport(report: object, { json }: { json?: boolean }): Promise<void> {
  const round = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  return json
    ? printJson(report)
    : print(
        Object.entries(report)
          .map(([name, value]) => `${name} ${round(value)}`)
          .join('  '),
      );
}

/** For a run that ends by writing its model. */
export async function follow(reports: AsyncIterable<object>, run: Run, flags: TrainingFlags): Promise<void> {
  for await (const report of reports) await printReport(report, flags);
  await rm(run.checkpoint, { force: true });
  note(`Wrote ${flags.out}.`);
}
