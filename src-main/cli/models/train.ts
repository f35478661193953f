import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { PithError } from '#shared/errors';
import { readTextFile } from '../../formats/read';
import {
  exportModel,
  readCheckpoint,
  type Checkpoint,
} from '../../methods/semantic-units/training/checkpoint';
import { lastStepOf, startRun } from '../../methods/semantic-units/training/train';
import { readWordPieces } from '../../text/vocabulary';
import { adviceFor, trainAndKeep } from '../../training/units';
import type { ReadFlags } from '../options';
import { note, showProgress } from '../output';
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
    const advice = adviceFor(corpus.words);
    if (advice) note(advice);
    let current = startRun(corpus, schedule, seed, vocabulary);
    if (resume && existsSync(path)) current = await resumeFrom(path, current);
    const last = lastStepOf(current);

    let interrupted = false;
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (interrupted = true));
    const keeping = { pathOf: () => path, shouldStop: (step: number) => interrupted || step >= maxSteps };
    const steps = current.details.step < maxSteps ? trainAndKeep(corpus, current, runtime, keeping) : [];
    for await (const { report, checkpoint, saved } of steps) {
      current = checkpoint;
      if (flags.json || saved) await printReport(report, flags);
      else
        showProgress(
          `Step ${report.step} of ${last}: loss ${report.loss.toFixed(3)}, ${report.tokensPerSecond} tokens a second`,
        );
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
