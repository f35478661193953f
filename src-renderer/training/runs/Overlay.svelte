<!-- @component Several runs together: how their settings differ, and their charts over each other. -->
<script lang="ts">
  import type { Run } from '#shared/runs';
  import { ABLATIONS } from '#shared/sweeps';
  import { count, facts } from '../../app/format';
  import { models } from '../../app/live-list.svelte';
  import Charts from '../charts/Charts.svelte';
  import { seriesColour } from '../charts/plot';
  import CheckMenu from '../models/CheckMenu.svelte';
  import Page from '../Page.svelte';
  import { showRuns } from '../screen';
  import Section from '../Section.svelte';
  import PaperTable from '../setup/PaperTable.svelte';
  import { differences, progressOf, stateOf } from './describe';
  import RunButtons from './RunButtons.svelte';

  let { runs }: { runs: Run[] } = $props();

  const sweep = $derived(runs.every(({ sweep }) => sweep?.id === runs[0].sweep?.id) ? runs[0].sweep : null);
  const ablation = $derived(ABLATIONS.find(({ name }) => name === sweep?.name));
  const rows = $derived(differences(runs));
  const finished = $derived(
    runs.flatMap(
      (run) =>
        models.items.find(
          ({ fingerprint, kind }) => fingerprint === run.model && kind === 'semantic-units',
        ) ?? [],
    ),
  );
</script>

<Page
  title={sweep?.name ?? count(runs.length, 'run')}
  caption={facts(
    sweep && `A sweep of ${runs.length} runs`,
    `${runs.filter(({ state }) => state === 'done').length} done`,
  )}
>
  {#snippet actions()}
    {#if finished.length > 0}
      <CheckMenu kind="primary" models={finished} />
    {/if}
    <RunButtons {runs} />
  {/snippet}
  <Section title="Differences" hint={rows.length === 0 ? 'These runs have the same settings.' : undefined}>
    <div class="frame">
      <table>
        <thead>
          <tr>
            <th>Setting</th>
            {#each runs as run, index (run.id)}
              <th>
                <button class="row" title="Show this run alone" onclick={() => showRuns([run.id])}>
                  <i class="swatch" style:background={seriesColour(index)}></i><bdi>{run.name}</bdi>
                </button>
                <p class={['caption', { wrong: run.failure }]}>
                  {facts(stateOf(run), run.failure?.message ?? progressOf(run) ?? null)}
                </p>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { label, values } (label)}
            <tr>
              <th scope="row" class="soft">{label}</th>
              {#each values as value, index (index)}<td><bdi>{value}</bdi></td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </Section>
  <Charts {runs} />
  {#if ablation}<Section title="In the paper" hint={ablation.question}>
      <PaperTable {ablation} />
    </Section>{/if}
</Page>

<style>
  .frame {
    overflow-x: auto;
  }
  th {
    min-width: 9rem;
    vertical-align: top;
    overflow-wrap: anywhere;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tbody th,
  p {
    font-weight: 400;
  }
  button {
    outline-offset: 2px;
  }
  button:hover {
    color: var(--accent);
  }
</style>
