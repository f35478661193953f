<script lang="ts">
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Comparison } from '#shared/comparisons';
  import { handleActions } from '../../app/actions';
  import { count, facts, number } from '../../app/format';
  import { call } from '../../bridge';
  import Button from '../../design/Button.svelte';
  import Menu from '../../design/Menu.svelte';
  import { askDelete } from '../../library/places';
  import { moment } from '../../training/format';
  import { compare } from '../compare.svelte';
  import { exportItem } from '../exports';
  import { lengthText } from '../figures';
  import Heading from '../../design/Heading.svelte';
  import Results from './Results.svelte';

  let { comparison }: { comparison: Comparison } = $props();

  const { id, name, total, finished, length, rows } = $derived(comparison);
  const done = $derived(comparison.state === 'done');
  const exports = $derived([
    exportItem('The table, as CSV', { kind: 'comparison', id }, name),
    exportItem('Every document’s scores, as CSV', { kind: 'scores', id }, name),
  ]);

  const remove = (): Promise<null> => call('deleteComparison', { id });

  function again(): void {
    const contenders = rows.map(({ settings }) => settings);
    compare.open('comparison', { contenders, length, collectionId: comparison.collectionId ?? undefined });
  }

  handleActions({ export: () => done && exports[0].run() });
</script>

<Heading
  title={name}
  about={facts(count(total, 'document'), `Summaries of ${lengthText(length)}`, moment(comparison.createdAt))}
>
  {#if done}
    <Button icon={CopyPlus} onclick={again}>Change and repeat</Button>
    <Menu icon={Share} groups={[exports]}>Export</Menu>
    <Button icon={Trash} label="Delete comparison" onclick={() => askDelete('comparison', name, remove)} />
  {/if}
</Heading>
{#if done}
  <Results {comparison} />
{:else}
  <div class="waiting">
    <h3>
      {comparison.state === 'queued' ? 'Waiting its turn' : `Scoring ${count(rows.length, 'contender')}`}
    </h3>
    <progress aria-label="Documents scored" max={total} value={finished}></progress>
    <p class="caption">
      {number(finished)} of {count(total, 'document')}. The work goes on in the background.
    </p>
    <Button onclick={remove}>Cancel</Button>
  </div>
{/if}

<style>
  .waiting {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    width: min(24rem, 80%);
    margin: auto;
  }
</style>
