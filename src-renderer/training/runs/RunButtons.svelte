<script lang="ts">
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pause from '@lucide/svelte/icons/pause';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Run } from '#shared/runs';
  import { actionItem, handleActions } from '../../app/actions';
  import Button from '../../design/Button.svelte';
  import Menu from '../../design/Menu.svelte';
  import { editCopy, undoably } from '../setup/draft.svelte';
  import { callEach, canPause, canResume, canStop, deleteRuns, renameRun, stopRuns } from './commands';

  let { runs }: { runs: Run[] } = $props();

  const single = $derived(runs.length === 1);
  const [pausable, resumable, stoppable] = $derived(
    [canPause, canResume, canStop].map((can) => runs.filter(can)),
  );
  const halting = $derived(pausable.length > 0 || runs.some(({ state }) => state === 'pausing'));
  const toggle = (): Promise<void> =>
    halting ? callEach('pauseRun', pausable) : callEach('resumeRun', resumable);
  const all = $derived(single ? '' : ' all');

  handleActions({ rename: () => single && renameRun(runs[0]) });

  const clone = (): void => undoably(`Settings of “${runs[0].name}” loaded`, () => editCopy(runs[0]));
  const groups = $derived([
    single ? [actionItem('rename', Pencil)] : [],
    [{ label: `Delete${all}…`, icon: Trash, danger: true, run: () => deleteRuns(runs) }],
  ]);
</script>

{#if halting && resumable.length > 0}
  <Button icon={Play} onclick={() => callEach('resumeRun', resumable)}>Resume{all}</Button>
{/if}
<!-- One button for both, so that the keyboard's focus stays on it. -->
{#if halting || resumable.length > 0}
  <Button icon={halting ? Pause : Play} kind={halting ? 'plain' : 'primary'} onclick={toggle}>
    {halting ? 'Pause' : 'Resume'}{all}
  </Button>
{/if}
{#if stoppable.length > 0}<Button icon={Square} onclick={() => stopRuns(stoppable)}>Stop{all}…</Button>{/if}
{#if single}<Button icon={CopyPlus} title="Set up a new run with these settings" onclick={clone}>
    Clone
  </Button>{/if}
<Menu icon={Ellipsis} label="More actions" {groups} />
