import { trainOrder } from '../../methods/ordering/train';
import type { ReadFlags } from '../options';
import { follow, openRun, withCorpus, type TrainingFlags } from './training';

export async function trainOrderOnFiles(
  paths: string[],
  flags: TrainingFlags & ReadFlags & { base: string; steps: number },
): Promise<void> {
  const run = await openRun(flags);
  await withCorpus(paths, flags, (corpus) => follow(trainOrder({ ...flags, ...run, corpus }), run, flags));
}
