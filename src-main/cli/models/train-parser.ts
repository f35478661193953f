import { readTextFile } from '../../formats/read';
import { readTreebank, type TreebankSentence } from '../../methods/noun-phrase/parser/conllu';
import { trainParser } from '../../methods/noun-phrase/parser/train';
import { follow, openRun, type TrainingFlags } from './training';

async function readTreebanks(paths: string[]): Promise<TreebankSentence[]> {
  return (await Promise.all(paths.map(async (path) => readTreebank(await readTextFile(path), path)))).flat();
}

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
