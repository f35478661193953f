import { isDeepStrictEqual } from 'node:util';
import { PithError } from '#shared/errors';
import type { Run, RunPlan, UnitsSetup } from '#shared/runs';
import { phaseEnds, type Schedule } from '#shared/schedule';

export type UnitsRun = Run & { setup: UnitsSetup; plan: Required<RunPlan> };

export function requireCheckpoint(run: Run, step: number): asserts run is UnitsRun {
  if (run.setup.kind !== 'semantic-units')
    throw new PithError('invalid-request', 'Only the checkpoints of a Semantic Units run can be used');
  if (!run.checkpoints.includes(step))
    throw new PithError(
      'not-found',
      `"${run.name}" has no checkpoint of step ${step}. A later one may have replaced it`,
    );
}

/** Throws unless `schedule` leads through the same steps as the parent's, as far as `step`. */
export function planBranch({ setup, plan }: UnitsRun, schedule: Schedule, step: number): RunPlan {
  const refuse = (reason: string): PithError => new PithError('invalid-schedule', `A branch ${reason}`);
  const before = setup.schedule;
  // Through JSON, where a field that is undefined is no field.
  const differ = (a: unknown, b: unknown): boolean =>
    !isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b ?? null)));
  if (differ(before.model, schedule.model)) throw refuse('cannot change the model');
  if (before.optimizer.name !== schedule.optimizer.name) throw refuse('cannot change the optimizer');
  if (before.examples !== schedule.examples) throw refuse('cannot change where its examples come from');
  const current = plan.phaseEnds.findIndex((end) => step <= end);
  const changed = before.phases.slice(0, current).findIndex((phase, i) => differ(phase, schedule.phases[i]));
  if (changed >= 0) throw refuse(`cannot change phase ${changed + 1}, which has ended`);
  const ends = phaseEnds(schedule, plan.size);
  if (!(ends[current] >= step)) throw refuse(`must let phase ${current + 1} reach step ${step}`);
  return { ...plan, phaseEnds: ends };
}
