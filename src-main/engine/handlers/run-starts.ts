/** The calls that queue runs. */
import { renameSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { runCalls } from '#shared/calls/runs';
import { PithError } from '#shared/errors';
import { MODEL_KIND_NAMES } from '#shared/models';
import type { Run, Setup } from '#shared/runs';
import { expandSweep } from '#shared/sweeps';
import { planBranch, requireCheckpoint } from '../../jobs/runs/branch';
import { copyInputs } from '../../jobs/runs/inputs';
import { requireCollection } from '../../library/collections';
import { checkpointIn, corpusIn, makeFolder, remove, runFolder, withScratch } from '../../library/folders';
import { listDefinitions } from '../../library/languages';
import { copyHistory } from '../../library/metrics';
import * as runs from '../../library/runs';
import { appVersion } from '../../paths';
import type { Context, Handlers } from './context';

type Starts = Pick<typeof runCalls, 'startRun' | 'startSweep' | 'branchRun'>;

export function runStartHandlers(context: Context): Handlers<Starts> {
  const { library, trainer, emit } = context;

  function create(setup: Setup, name: string | undefined, sweep: Run['sweep'] = null): number {
    const hasCorpus = setup.kind !== 'parser';
    const collections = hasCorpus ? setup.collectionIds.map((id) => requireCollection(library, id)) : [];
    const documentIds = hasCorpus ? runs.chooseDocuments(library, setup) : [];
    if (hasCorpus && documentIds.length === 0)
      throw new PithError(
        'too-little-text',
        `${collections.join(', ') || 'The library'}: there is no document to train on`,
      );
    const what = setup.kind === 'semantic-units' ? setup.schedule.name : MODEL_KIND_NAMES[setup.kind];
    return runs.createRun(
      library,
      name ?? `${what} ${runs.nextRunId(library)}`,
      { setup, collections, appVersion: appVersion(), parent: null, sweep },
      { documentIds, languages: listDefinitions(library) },
    );
  }

  /** In the transaction that creates the run. A folder is there only if an earlier one was rolled back. */
  function giveFolder(id: number, prepared: string): number {
    const folder = runFolder(library, id);
    makeFolder(dirname(folder));
    remove(folder);
    renameSync(prepared, folder);
    return id;
  }

  function queue(createAll: () => number[]): Run[] {
    const ids = library.write(createAll);
    for (const id of ids) emit({ type: 'run', run: runs.getRun(library, id) });
    trainer.refresh();
    return ids.map((id) => runs.getRun(library, id));
  }

  function checkUnerased({ id, name }: Run): void {
    if (runs.holdsErased(library, id))
      throw new PithError(
        'invalid-request',
        `"${name}" cannot branch, as one of its documents has been erased`,
      );
  }

  return {
    startRun: ({ setup, name }) =>
      withScratch(context, async (folder) => {
        await copyInputs(setup, folder);
        return queue(() => [giveFolder(create(setup, name), folder)])[0];
      }),

    startSweep: ({ setup: base, sweep, name }) =>
      queue(() => {
        const id = runs.nextRunId(library);
        return expandSweep(base, sweep, (collection) => requireCollection(library, collection)).map(
          ({ label, setup }) => create(setup, `${name}: ${label}`, { id, name, label }),
        );
      }),

    branchRun: ({ id: from, step, schedule, name }) =>
      withScratch(context, async (folder) => {
        const parent = runs.getRun(library, from);
        requireCheckpoint(parent, step);
        checkUnerased(parent);
        const plan = planBranch(parent, schedule, step);
        const source = runFolder(library, from);
        await cp(checkpointIn(source, step), checkpointIn(folder, step));
        makeFolder(corpusIn(folder));
        await cp(corpusIn(source), corpusIn(folder), { recursive: true });
        const frozen = {
          setup: { ...parent.setup, schedule },
          collections: parent.collections,
          appVersion: appVersion(),
          parent: { name: parent.name, step },
          sweep: null,
        };
        return queue(() => {
          checkUnerased(runs.getRun(library, from));
          const to = runs.createRun(
            library,
            name ?? `${parent.name} from step ${step}`,
            frozen,
            runs.getSources(library, from),
          );
          runs.setPlan(library, to, plan);
          runs.setCheckpoints(library, to, [step]);
          copyHistory(library, { from, to, step });
          return [giveFolder(to, folder)];
        })[0];
      }),
  };
}
