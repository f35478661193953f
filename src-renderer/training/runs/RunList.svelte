<!-- @component Every run, with those of a sweep under its name. Ticking several lays them over each other. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { MODEL_KIND_NAMES } from '#shared/models';
  import { isUnderWay, type Run } from '#shared/runs';
  import { facts } from '../../app/format';
  import NavItem from '../../design/NavItem.svelte';
  import { seriesColour } from '../charts/plot';
  import { MOST_OVERLAID, screen, showRuns } from '../screen';
  import { progressOf, stateOf, totalSteps } from './describe';
  import { findRun, runs } from './runs.svelte';

  const shown = $derived(screen.place === 'runs' ? screen.runIds.filter(findRun) : []);

  const groups = $derived.by(() => {
    const groups: Run[][] = [];
    for (const run of runs.items) {
      const group = groups.at(-1);
      if (run.sweep && group?.[0].sweep?.id === run.sweep.id) group.unshift(run);
      else groups.push([run]);
    }
    return groups;
  });

  const tick = (id: number, on: boolean): void =>
    showRuns(on ? [...shown, id] : shown.filter((other) => other !== id));
</script>

{#each groups as group (group[0].id)}
  {const { sweep } = $derived(group[0])}
  {#if sweep}
    <NavItem
      icon={Layers}
      name={sweep.name}
      note={String(group.length)}
      current={false}
      onclick={() => showRuns(group.map(({ id }) => id))}
    />
  {/if}
  <ul class={{ sweep }}>
    {#each group as run (run.id)}
      {const at = $derived(shown.indexOf(run.id))}
      <li class={['row', { current: at >= 0 }]}>
        <input
          type="checkbox"
          data-item
          tabindex="-1"
          aria-label="Overlay {run.name}"
          title="Overlay"
          style:accent-color={at >= 0 ? seriesColour(at) : undefined}
          disabled={at < 0 && shown.length >= MOST_OVERLAID}
          bind:checked={() => at >= 0, (on) => tick(run.id, on)}
        />
        <button
          class="grow"
          data-item
          tabindex={at === 0 ? 0 : -1}
          aria-current={at >= 0}
          title={run.name}
          onclick={() => showRuns([run.id])}
        >
          <span class="truncate name">
            <bdi>{run.sweep && run.name.includes(run.sweep.label) ? run.sweep.label : run.name}</bdi>
          </span>
          <span class={['caption truncate', { wrong: run.failure }]}>
            {facts(
              stateOf(run),
              run.state !== 'done' && (progressOf(run) ?? null),
              run.setup.kind !== 'semantic-units' && MODEL_KIND_NAMES[run.setup.kind],
            )}
          </span>
          {#if isUnderWay(run) && run.plan}<progress aria-hidden="true" value={run.step} max={totalSteps(run)}
            ></progress>{/if}
        </button>
      </li>
    {/each}
  </ul>
{:else}
  {#if runs.loaded}<p class="caption">Runs that you start are listed here.</p>{/if}
{/each}

<style>
  .sweep {
    margin-left: var(--space-4);
    padding-left: var(--space-1);
    border-left: var(--border);
  }
  li {
    align-items: start;
    margin-bottom: 1px;
    padding-left: 0.625rem;
    border-radius: var(--radius);
  }
  li:hover {
    background: var(--hover);
  }
  li.current {
    background: var(--line);
  }
  input {
    margin-top: 0.5625rem;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.375rem var(--space-2) 0.375rem 2px;
    border-radius: var(--radius);
  }
  .name {
    font-weight: 550;
  }
  progress {
    margin-top: var(--space-1);
    --line: var(--line-strong);
  }
  p {
    padding: 0 var(--space-2);
  }
</style>
