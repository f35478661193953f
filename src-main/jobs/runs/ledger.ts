/** How a run's row and folder change as it trains. A checkpoint is listed with the metrics that lead up to it. */
import { basename, join } from 'node:path';
import type { Run, RunState } from '#shared/runs';
import type { Library } from '../../library/connection';
import * as folders from '../../library/folders';
import { addMetrics, addSample, rewind } from '../../library/metrics';
import { addModel } from '../../library/models';
import * as runs from '../../library/runs';
import { nameOriginals } from './inputs';
import type { Ending, Progress } from './messages';

/** What becomes of a run whose worker ends without a failure or a model. */
const AT_REST: Partial<Record<RunState, RunState>> = {
  running: 'queued',
  pausing: 'paused',
  stopping: 'stopped',
};

/** Claims the run whose turn it is, if there is one. */
export function takeNext(library: Library, owner: string): Run | undefined {
  const id = runs.findNext(library);
  if (id === undefined) return undefined;
  runs.claimRun(library, id, owner);
  rewind(library, runs.getRun(library, id));
  return runs.getRun(library, id);
}

export function storeProgress(library: Library, id: number, reports: Progress[]): void {
  for (const report of reports) {
    if ('plan' in report) {
      runs.setPlan(library, id, report.plan);
      continue;
    }
    const { measured, saved, samples = [] } = report;
    addMetrics(library, id, measured);
    for (const sample of samples) addSample(library, id, measured.step, sample);
    if (!saved) continue;
    const { checkpoints, plan } = runs.getRun(library, id);
    const kept = checkpoints.filter((step) => plan?.phaseEnds.includes(step));
    runs.setCheckpoints(library, id, [...kept, measured.step]);
  }
}

export function endRun(library: Library, id: number, { model, failure }: Ending): void {
  const { name, setup, state } = runs.getRun(library, id);
  const folder = folders.runFolder(library, id);
  if (model) {
    addModel(library, { path: folders.modelIn(folder), name, runId: id }, model);
    runs.setModel(library, id, model.fingerprint);
    runs.setState(library, id, 'done');
    if (setup.kind !== 'semantic-units') runs.setCheckpoints(library, id, []);
  } else if (failure && state !== 'stopping') {
    runs.setState(library, id, 'failed', {
      ...failure,
      message: nameOriginals(failure.message, setup, folder),
    });
  } else {
    runs.setState(library, id, AT_REST[state] ?? state);
  }
}

/** Removes the checkpoints that a later one has replaced. The worker may be writing a later one still. */
export function dropOldCheckpoints(library: Library, { id, checkpoints }: Run): void {
  const folder = folders.runFolder(library, id);
  for (const name of folders.namesIn(folder)) {
    const step = parseInt(name);
    if (step < (checkpoints.at(-1) ?? 0) && !checkpoints.includes(step)) folders.remove(join(folder, name));
  }
}

/**
 * For a run that no worker has: leaves in its folder only what it can still use. One that has ended needs its
 * corpus for branches alone, and gives it up if it holds an erased document.
 */
export function tidyRun(library: Library, id: number): void {
  const folder = folders.runFolder(library, id);
  const run = runs.findRun(library, id);
  if (!run) return folders.remove(folder);
  const ended = runs.hasEnded(library, id);
  const canBranch = run.setup.kind === 'semantic-units' && !runs.holdsErased(library, id);
  const kept = [
    ...run.checkpoints.map((step) => folders.checkpointIn(folder, step)),
    ...(ended ? [] : [folders.inputsIn(folder)]),
    ...(run.plan && (!ended || canBranch) ? [folders.corpusIn(folder)] : []),
  ].map((path) => basename(path));
  for (const name of folders.namesIn(folder)) if (!kept.includes(name)) folders.remove(join(folder, name));
}

/** Under the lock for writing, so that no other engine starts or adds a run meanwhile. */
export function tidyRuns(library: Library): void {
  const ids = folders
    .namesIn(join(library.directory, folders.RUNS_FOLDER))
    .map(Number)
    .filter(Number.isInteger);
  if (ids.length === 0) return;
  library.write(() => {
    const training = runs.findTraining(library)?.id;
    for (const id of ids) if (id !== training) tidyRun(library, id);
  });
}
