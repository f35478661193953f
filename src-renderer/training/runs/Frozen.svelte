<script lang="ts">
  import type { Run } from '#shared/runs';
  import Timeline from '../schedule/Timeline.svelte';
  import Section from '../Section.svelte';
  import { settingsOf } from './describe';

  let { run }: { run: Run } = $props();
  let open = $state(false);
</script>

<Section title="Settings" hint="Frozen when the run was queued, with a copy of its corpus.">
  {#if run.setup.kind === 'semantic-units' && run.plan}<Timeline
      schedule={run.setup.schedule}
      ends={run.plan.phaseEnds}
    />{/if}
  <details bind:open>
    <summary>Every setting</summary>
    {#if open}
      <dl>
        {#each Object.entries(settingsOf(run)) as [label, value] (label)}
          <div class="row">
            <dt class="soft">{label}</dt>
            <dd class="grow"><bdi>{value}</bdi></dd>
          </div>
        {/each}
      </dl>
    {/if}
  </details>
</Section>

<style>
  summary {
    width: fit-content;
    outline-offset: 2px;
    font-weight: 500;
    cursor: pointer;
  }
  dl {
    columns: 17rem;
    column-gap: var(--space-6);
    margin-top: var(--space-2);
  }
  div {
    padding: var(--space-1) 0;
    border-top: var(--border);
    break-inside: avoid;
  }
  dd {
    text-align: end;
    overflow-wrap: anywhere;
  }
</style>
