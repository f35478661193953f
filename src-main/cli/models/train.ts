import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { PithError } from '#shared/errors';
import { readTextFile } from '../../formats/read';
import { ADVISED_WORDS } from '../../methods/frozen-corpus';
import {
  exportModel,
  readCheckpoint,
  writeCheckpoint,
  type Checkpoint,
} from '../../methods/semantic-units/training/checkpoint';
import { lastStepOf, startRun, train } from '../../methods/semantic-units/training/train';
import { readWordPieces } from '../../text/vocabulary';
import type { ReadFlags } from '../options';
import { counted, note, showProgress } from '../output';
import { loadSchedule } from './schedule';
import { openRun, printReport, withCorpus, type TrainingFlags } from './training';

interface Flags extends TrainingFlags, ReadFlags {
  schedule: string;
  vocabulary?: string;
  maxSteps?: number;
}

async function resumeFrom(path: string, fresh: Checkpoint): Promise<Checkpoint> {
  const saved = await readCheckpoint(path);
  const changed = (['corpus', 'schedule', 'seed'] as const).find(
    (part) => !isDeepStrictEqual(saved.details[part], fresh.details[part]),
  );
  if (changed)
    throw new PithError('invalid-model', `${path}: this checkpoint was made with another ${changed}.`);
  note(`Resuming after step ${saved.details.step}.`);
  return saved;
}

export async function trainFiles(paths: string[], flags: Flags): Promise<void> {
  const { out, seed, maxSteps = Infinity } = flags;
  const schedule = await loadSchedule(flags.schedule);
  const vocabulary =
    flags.vocabulary === undefined
      ? undefined
      : readWordPieces(await readTextFile(flags.vocabulary), flags.vocabulary);
  const { checkpoint: path, resume, runtime } = await openRun(flags);

  await withCorpus(paths, flags, async (corpus) => {
    if (corpus.words < ADVISED_WORDS)
      note(`That is little: a good model needs about ${counted(ADVISED_WORDS, 'word')}.`);
    let current = startRun(corpus, schedule, seed, vocabulary);
    if (resume && existsSync(path)) current = await resumeFrom(path, current);
    const last = lastStepOf(current);

    let interrupted = false;
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (interrupted = true));
    const steps = current.details.step < maxSteps ? train(corpus, current, runtime) : [];
    for await (const { report, checkpoint, due } of steps) {
      current = checkpoint;
      const stopping = interrupted || report.step >= maxSteps;
      if (due || stopping) await writeCheckpoint(path, checkpoint);
      if (flags.json || due || stopping) await printReport(report, flags);
      else
        showProgress(
          `Step ${report.step} of ${last}: loss ${report.loss.toFixed(3)}, ${report.tokensPerSecond} tokens a second`,
        );
      if (stopping) break;
    }

    const { step } = current.details;
    if (interrupted) {
      process.exitCode = 130;
      return note(`Stopped after step ${step} of ${last}. Add --resume to go on.`);
    }
    await exportModel(out, current);
    if (step === last && flags.maxSteps === undefined) await rm(path, { force: true });
    note(`Wrote ${out}, after step ${step} of ${last}.`);
  });
}
