import { trainParser } from '../../methods/noun-phrase/parser/train';
import { readTreebanks } from '../../training/treebanks';
import { follow, openRun, type TrainingFlags } from './training';

export async function trainParserOnFiles(
  paths: string[],
  flags: TrainingFlags & { heldOut?: string; epochs: number; language?: string },
): Promise<void> {
  const [sentences, heldOut] = await Promise.all(
    [paths, flags.heldOut ? [flags.heldOut] : []].map(readTreebanks),
  );
  const run = await openRun(flags);
  await follow(trainParser({ ...flags, ...run, sentences, heldOut }), run, flags);
}
