/** A plain training loop in rounds, with a checkpoint after each: the parser's and orderBERT's. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { PithError } from '#shared/errors';
import { readModelFile, writeModelFile, type FileKind } from './model-file';
import { initialState, type Optimizer } from './optimizer';
import type { Runtime } from './program';
import { fetchAll, type Held } from './resident';
import { createTrainer, type Objective } from './trainer';
import { within, type Values, type Weights } from './values';

const CHECKPOINT_FILE: FileKind = { name: 'fine-tuning checkpoint', version: 1 };
/** The learning rate rises over this share of the run, and then falls in a line to zero. */
const WARM_UP = 0.03;

/** What any such run is told by its caller. */
export interface Run {
  checkpoint: string;
  /** Goes on from the checkpoint, if there is one. */
  resume: boolean;
  runtime: Runtime;
}

export interface Fit<Report> extends Run {
  weights: Weights;
  objective: Objective;
  optimizer: Optimizer;
  learningRate: number;
  rounds: number;
  /** Makers of one round's batches. They are called in order. */
  batchesOf(round: number): Promise<(() => Values)[]> | (() => Values)[];
  /** After each round, counted from 1. */
  report(round: number, loss: number, weights: Weights): Promise<Report>;
  /** The data and the settings, which must be the same to resume. */
  identity: unknown;
}

interface Progress {
  identity: string;
  round: number;
  updates: number;
}

/** Yields each round's report, and returns the last weights. */
export async function* fit<Report>(run: Fit<Report>): AsyncGenerator<Report, Weights> {
  const { checkpoint, optimizer, rounds } = run;
  const identity = createHash('sha256').update(JSON.stringify(run.identity)).digest('hex');
  const saved =
    run.resume && existsSync(checkpoint) ? await readModelFile(checkpoint, CHECKPOINT_FILE) : undefined;
  const progress = (saved?.details ?? { identity, round: 0, updates: 0 }) as Progress;
  if (progress.identity !== identity)
    throw new PithError('invalid-model', `${checkpoint}: this checkpoint is from other data or settings.`);

  let state: Held = saved?.weights ?? initialState(run.weights, optimizer);
  const trainer = createTrainer(run.objective, optimizer, run.runtime);
  try {
    while (progress.round < rounds) {
      const batches = await run.batchesOf(progress.round);
      let loss = 0;
      for (const [i, makeBatch] of batches.entries()) {
        const done = (progress.round + (i + 0.5) / batches.length) / rounds;
        const learningRate = run.learningRate * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP));
        const { metrics, gradients } = await trainer.step(state, makeBatch());
        ({ state } = await trainer.update(state, gradients, {
          update: ++progress.updates,
          learningRate,
          batches: 1,
        }));
        loss += metrics.loss / batches.length;
      }
      if (!Number.isFinite(loss)) throw new PithError('diverged', 'Training diverged. Try another seed.');
      progress.round++;
      const weights = await fetchAll(state);
      await writeModelFile(checkpoint, CHECKPOINT_FILE, { details: progress, weights });
      yield await run.report(progress.round, loss, within('weights', weights));
    }
  } finally {
    await trainer.release();
  }
  return fetchAll(within('weights', state));
}
