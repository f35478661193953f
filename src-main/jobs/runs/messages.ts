/** What the engine and a run's worker say to each other. The worker writes only in the run's folder. */
import type { Failure } from '#shared/errors';
import type { ModelFacts } from '#shared/models';
import type { RunPlan } from '#shared/runs';
import type { Measured, NewSample } from '../../library/metrics';

/** `halt` asks for a checkpoint of the step in hand, and no more. */
export type Command = { directory: string; id: number } | 'halt';

export type Progress =
  | { plan: RunPlan }
  /** With `saved`, the step's checkpoint is on disk. */
  | { measured: Measured; saved: boolean; samples?: NewSample[] };

/** With `model`, its file is in the run's folder. With neither, the worker was halted. */
export interface Ending {
  model?: ModelFacts;
  failure?: Failure;
}

export type Notice = Progress | { ending: Ending };
