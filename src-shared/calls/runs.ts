import { z } from 'zod';
import type { Model } from '../models';
import {
  setupSchema,
  unitsSetupSchema,
  type DeviceInfo,
  type Metrics,
  type Run,
  type RunEstimate,
  type Sample,
  type TokenPreview,
} from '../runs';
import { scheduleSchema } from '../schedule';
import { sweepSchema } from '../sweeps';
import { id, name, nothing, returns } from './call';

const run = z.object({ id });
const step = z.int().nonnegative();

export const runCalls = {
  /** Those that work here, fastest first. The first call takes a few seconds. */
  listDevices: returns<DeviceInfo[]>().for(nothing),
  /**
   * Takes from a few seconds to a minute, so it is for a button. It fails as the run would, as with
   * `too-little-text` or `device-missing`. A newer estimate ends an older one, which fails with `superseded`.
   */
  estimateRun: returns<RunEstimate>().for(z.object({ setup: unitsSetupSchema })),
  /** Up to 2,048 tokens of a document (by default the collections' first), in a vocabulary learned from a sample. */
  previewTokens: returns<TokenPreview>().for(
    z.object({
      collectionIds: unitsSetupSchema.shape.collectionIds,
      vocabularySize: scheduleSchema.shape.model.shape.vocabularySize,
      documentId: id.optional(),
    }),
  ),

  /** Queues a run on the documents that its collections have now. When it is done, its model is in the library. */
  startRun: returns<Run>().for(z.object({ setup: setupSchema, name: name.optional() })),
  /** Queues a run for each of `expandSweep`'s setups. */
  startSweep: returns<Run[]>().for(z.object({ setup: unitsSetupSchema, sweep: sweepSchema, name })),
  /**
   * A new Semantic Units run that goes on from one of `checkpoints`, with its corpus and seed. The schedule must
   * keep the model, the optimizer's name, `examples`, and the phases that have ended; a phase that has begun must
   * still reach the step. So it can also lengthen a run that is done.
   */
  branchRun: returns<Run>().for(run.extend({ step, schedule: scheduleSchema, name: name.optional() })),
  /** Newest first. `run` events keep the list up to date. */
  listRuns: returns<Run[]>().for(nothing),
  renameRun: returns().for(run.extend({ name })),
  /** Lets the next run in the queue start. Semantic Units loses no step; other kinds lose the round in hand. */
  pauseRun: returns().for(run),
  /** Puts a paused or failed run at the back of the queue. */
  resumeRun: returns().for(run),
  /** Its checkpoints stay, for `branchRun` and `keepCheckpoint`. */
  stopRun: returns().for(run),
  /** With its corpus, checkpoints, metrics and samples. Its models and branches stay. */
  deleteRun: returns().for(run),
  /** Makes a model of one of a Semantic Units run's `checkpoints`. */
  keepCheckpoint: returns<Model>().for(run.extend({ step, name: name.optional() })),

  /** The steps after `after`, 10,000 at a time. For CSV, see `exportFile`. */
  getMetrics: returns<Metrics>().for(run.extend({ after: step })),
  /** The steps that have samples, and the samples of `step`, by default the latest. */
  getSamples: returns<{ steps: number[]; samples: Sample[] }>().for(run.extend({ step: step.optional() })),
};
