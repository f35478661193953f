import type { runCalls } from '#shared/calls/runs';
import { PithError } from '#shared/errors';
import type { DeviceInfo, Run, RunState } from '#shared/runs';
import { requireCheckpoint } from '../../jobs/runs/branch';
import { tidyRuns } from '../../jobs/runs/ledger';
import { requireCollection } from '../../library/collections';
import { checkpointIn, modelIn, runFolder, withScratch } from '../../library/folders';
import { getMetrics, getSamples } from '../../library/metrics';
import { addModel } from '../../library/models';
import * as runs from '../../library/runs';
import type { Context, Handlers } from './context';
import { runStartHandlers } from './run-starts';

/** For each command, the state that it leads to from each state that allows it. */
const MOVES = {
  paused: { queued: 'paused', running: 'pausing', pausing: 'pausing', paused: 'paused' },
  resumed: { paused: 'queued', failed: 'queued', queued: 'queued', running: 'running' },
  stopped: {
    ...{ queued: 'stopped', paused: 'stopped', failed: 'stopped', stopped: 'stopped' },
    ...{ running: 'stopping', pausing: 'stopping', stopping: 'stopping' },
  },
} as const satisfies Record<string, Partial<Record<RunState, RunState>>>;

export function runHandlers(context: Context): Handlers<typeof runCalls> {
  const { library, trainer, errands, emit, changeList } = context;
  let devices: Promise<DeviceInfo[]> | undefined;

  function change(id: number, work: (run: Run) => void): void {
    library.write(() => work(runs.getRun(library, id)));
    emit({ type: 'run', run: runs.getRun(library, id) });
    trainer.refresh();
  }

  function move(id: number, command: keyof typeof MOVES): void {
    change(id, ({ name, state, failure }) => {
      const next = (MOVES[command] as Partial<Record<RunState, RunState>>)[state];
      if (next === state) return;
      const diverged = command === 'resumed' && failure?.code === 'diverged';
      if (!next || diverged) {
        const why = diverged
          ? 'would diverge again. Branch from a checkpoint with another schedule'
          : `is ${state}`;
        throw new PithError('invalid-request', `"${name}" cannot be ${command}: it ${why}`);
      }
      runs.setState(library, id, next);
      if (next === 'queued') runs.sendToBack(library, id);
    });
  }

  const checkCollections = (ids: number[]): void => ids.forEach((id) => requireCollection(library, id));

  return {
    ...runStartHandlers(context),

    listDevices: () =>
      (devices ??= errands
        .alone()('training', 'listDevices', undefined)
        .catch((error: unknown) => {
          devices = undefined;
          throw error;
        })),
    estimateRun({ setup }) {
      checkCollections(setup.collectionIds);
      return withScratch(context, (scratch) =>
        errands.alone('estimate')('training', 'estimateRun', { setup, scratch }),
      );
    },
    previewTokens(request) {
      checkCollections(request.collectionIds);
      return errands.ask('text', 'previewTokens', request);
    },

    listRuns: () => runs.listRuns(library),
    renameRun: ({ id, name }) => change(id, () => runs.renameRun(library, id, name)),
    pauseRun: ({ id }) => move(id, 'paused'),
    resumeRun: ({ id }) => move(id, 'resumed'),
    stopRun({ id }) {
      move(id, 'stopped');
      tidyRuns(library);
    },
    deleteRun({ id }) {
      changeList('runs', () => runs.deleteRun(library, runs.getRun(library, id).id));
      emit({ type: 'changed', list: 'models' });
      trainer.refresh();
      // The folder of a run in hand goes when its worker has ended.
      if (!trainer.has(id)) tidyRuns(library);
    },
    keepCheckpoint: ({ id, step, name }) =>
      withScratch(context, async (folder) => {
        const run = runs.getRun(library, id);
        requireCheckpoint(run, step);
        const [checkpoint, path] = [checkpointIn(runFolder(library, id), step), modelIn(folder)];
        const facts = await errands.alone()('training', 'makeModel', { checkpoint, path });
        const model = { path, name: name ?? `${run.name}, step ${step}`, runId: id };
        return changeList('models', () => addModel(library, model, facts));
      }),

    getMetrics: ({ id, after }) => getMetrics(library, id, after),
    getSamples: ({ id, step }) => getSamples(library, id, step),
  };
}
