/** What a checkpoint makes of a few texts. */
import { rm } from 'node:fs/promises';
import type { Sample } from '#shared/runs';
import { DEFAULT_SETTINGS, type Settings } from '#shared/summary';
import { loadReader } from '../methods/semantic-units/reader';
import { exportModel, type Checkpoint } from '../methods/semantic-units/training/checkpoint';
import { summarize } from '../methods/summarize';
import type { Corpus } from '../text/corpus';

/** Only the opening of a text is read, so that samples cost a run little. */
const OPENING = /^[^]{0,1500}$|^[^]{500,1500}\p{Sentence_Terminal}|^[^]{0,1500}/u;
const SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  method: 'semantic-units',
  length: { unit: 'words', value: 40 },
};

/** `modelPath` is a file to write meanwhile. Models are cached by path, so each checkpoint needs another. */
export async function writeSamples(
  checkpoint: Checkpoint,
  texts: string[],
  { modelPath, corpus }: { modelPath: string; corpus: Corpus },
): Promise<Pick<Sample, 'summary' | 'decoded'>[]> {
  // A text with no words is no reason to end a run.
  const write = (text: string, paper: boolean): Promise<string> =>
    summarize(OPENING.exec(text)![0], { ...SETTINGS, paper }, corpus, { modelPath }).then(
      ({ sentences }) => sentences.map(({ text }) => text).join(' '),
      () => '',
    );
  await exportModel(modelPath, checkpoint);
  const reader = await loadReader(modelPath, undefined);
  await rm(modelPath);
  const samples = [];
  for (const text of texts)
    samples.push({ summary: await write(text, false), decoded: await write(text, true) });
  await reader.release();
  return samples;
}
