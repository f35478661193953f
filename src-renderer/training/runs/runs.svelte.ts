/** The engine's runs, newest first, as its events report them. */
import type { Run } from '#shared/runs';
import { LiveList } from '../../app/live-list.svelte';
import { navigation } from '../../app/navigation.svelte';
import { notices } from '../../app/notices.svelte';
import { bridge, call } from '../../bridge';
import { screen, showRuns } from '../screen';

/** What events have said since the list was asked for, which may be newer than its answer. */
let overtaking: Record<number, Run> = {};

const merged = (runs: Run[], newer: Record<number, Run>): Run[] =>
  [...runs.filter(({ id }) => !(id in newer)), ...Object.values(newer)].sort((a, b) => b.id - a.id);

export const runs = new LiveList('runs', async () => {
  overtaking = {};
  return merged(await call('listRuns', {}), overtaking);
});

export const findRun = (id: number | null): Run | undefined => runs.items.find((run) => run.id === id);

/** Takes the run that a call returned, unless an event has overtaken the reply. */
export function track(run: Run): void {
  if (!findRun(run.id)) update(run);
}

function update(run: Run): void {
  if (findRun(run.id)?.state !== run.state) announce(run);
  overtaking[run.id] = run;
  runs.items = merged(runs.items, { [run.id]: run });
}

function announce({ id, name, state, failure }: Run): void {
  if (navigation.view === 'training' && screen.place === 'runs' && screen.runIds.includes(id)) return;
  const offer = { label: 'Show', run: () => (showRuns([id]), navigation.show('training')) };
  if (state === 'done') notices.tell(`“${name}” has finished training`, offer);
  if (state === 'failed') notices.warn(`“${name}” failed. ${failure?.message ?? ''}`, offer);
}

bridge.subscribe((event) => event.type === 'run' && update(event.run));
