/** From the draft to the call that queues it. */
import type { Run } from '#shared/runs';
import { count } from '../../app/format';
import { call } from '../../bridge';
import type { Chosen } from '../files';
import { checked, draft } from './draft.svelte';

export type Files = Partial<Record<'treebanks' | 'heldOut' | 'base', Chosen>>;

/** How to start the draft, or else what it still needs. */
export function launchOf({ treebanks, heldOut, base }: Files): (() => Promise<Run | Run[]>) | string {
  const wrong = Object.keys(checked.problems).length;
  if (wrong > 0) return `${count(wrong, 'field')} to correct`;
  const { kind, seed, device, branch, epochs, steps } = draft;
  const name = draft.name.trim() || undefined;

  if (kind === 'parser') {
    if (!treebanks) return 'Choose a treebank';
    const files = { treebanks: treebanks.paths, heldOut: heldOut?.paths[0] };
    return () =>
      call('startRun', {
        name,
        setup: { kind, seed, device, epochs, language: draft.language || undefined, ...files },
      });
  }
  if (checked.documents === 0 && !branch) return 'No documents to train on';
  if (kind === 'orderbert') {
    if (!base) return 'Choose a BERT folder';
    return () =>
      call('startRun', {
        name,
        setup: { kind, seed, device, steps, base: base.paths[0], ...checked.corpus },
      });
  }

  const { setup } = checked;
  if (!setup) return 'Too many collections';
  if (branch)
    return () => call('branchRun', { name, id: branch.id, step: branch.step, schedule: setup.schedule });
  if (!checked.sweep) return () => call('startRun', { name, setup });
  const sweep = checked.sweep.valid;
  return sweep
    ? () => call('startSweep', { name: name ?? setup.schedule.name, setup, sweep })
    : 'The sweep needs other values';
}
