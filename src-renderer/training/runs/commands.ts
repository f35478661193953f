/** What can be done to runs. */
import { isUnderWay, type Run } from '#shared/runs';
import { count, number } from '../../app/format';
import { notices } from '../../app/notices.svelte';
import { call } from '../../bridge';
import Dialog from '../../design/Dialog.svelte';
import { dialogs } from '../../design/dialogs.svelte';
import NameDialog from '../../library/NameDialog.svelte';
import { screen } from '../screen';

export const canPause = ({ state }: Run): boolean => state === 'queued' || state === 'running';
export const canResume = ({ state, failure }: Run): boolean =>
  state === 'paused' || (state === 'failed' && failure?.code !== 'diverged');
export const canStop = (run: Run): boolean =>
  (isUnderWay(run) && run.state !== 'stopping') || run.state === 'paused';

/** The queued ones come first, so that none of them starts when the one in training makes way. */
export async function callEach(
  name: 'pauseRun' | 'resumeRun' | 'stopRun' | 'deleteRun',
  runs: Run[],
): Promise<void> {
  const training = ({ state }: Run): number => Number(state === 'running');
  for (const { id } of runs.toSorted((a, b) => training(a) - training(b) || a.id - b.id))
    await call(name, { id });
}

const named = (runs: Run[]): string => (runs.length === 1 ? `“${runs[0].name}”` : count(runs.length, 'run'));

export function stopRuns(runs: Run[]): Promise<void> {
  return dialogs.open(Dialog, {
    title: `Stop ${named(runs)}?`,
    description:
      'A stopped run cannot be resumed. Semantic Units keeps its checkpoints, to branch from or to use as models.',
    action: 'Stop',
    danger: true,
    onsubmit: () => callEach('stopRun', runs),
  });
}

export function deleteRuns(runs: Run[]): Promise<void> {
  return dialogs.open(Dialog, {
    title: `Delete ${named(runs)}?`,
    description:
      'This erases the checkpoints, metrics, samples and the copy of the corpus. Models and branches stay.',
    action: 'Delete',
    danger: true,
    onsubmit: () => callEach('deleteRun', runs),
  });
}

export function renameRun({ id, name }: Run): Promise<void> {
  return dialogs.open(NameDialog, {
    title: 'Rename run',
    action: 'Rename',
    name,
    onsubmit: (name) => call('renameRun', { id, name }),
  });
}

export function keepCheckpoint({ id, name }: Run, step: number): Promise<void> {
  return dialogs.open(NameDialog, {
    title: `Keep step ${number(step)} as a model`,
    action: 'Keep',
    name: `${name.slice(0, 170)}, step ${number(step)}`,
    async onsubmit(name) {
      const model = await call('keepCheckpoint', { id, step, name });
      notices.tell(`“${model.name}” is among the models`, {
        label: 'Show',
        run: () => (screen.place = 'models'),
      });
    },
  });
}
