<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import type { Comparison } from '#shared/comparisons';
  import { compare } from '../compare.svelte';
  import { isLead, score, sideOfLead, signed } from '../figures';
  import IntervalPlot from '../IntervalPlot.svelte';
  import { COLUMN_NAMES, ESTIMATES, estimateOf, scoredRows, sortRows, type Sort } from './columns';
  import { cautions, findings } from './findings';
  import ScoreTable from './ScoreTable.svelte';
  import WorstDocuments from './WorstDocuments.svelte';

  const ICONS = { above: TrendingUp, below: TrendingDown, level: Minus };

  let { comparison }: { comparison: Comparison } = $props();
  let sort = $state.raw<Sort>({ by: 'rouge1', descending: true });
  let plotted = $state<(typeof ESTIMATES)[number]>('againstLead');

  const rows = $derived(sortRows(scoredRows(comparison), sort));
  const paired = $derived(plotted === 'againstLead');
  const lead = $derived(rows.find(isLead));
  const leadValue = $derived(paired ? 0 : lead && estimateOf(lead, plotted).mean);
  const points = $derived(
    rows.map((row) => ({
      label: row.label,
      estimate: estimateOf(row, plotted),
      side: paired ? sideOfLead(row) : ('level' as const),
    })),
  );
  /** Coming back from one of its worst documents, the same contender is picked. */
  const { trail } = $derived(compare.document);
  let picked = $derived(trail?.comparisonId === comparison.id && trail.row < rows.length ? trail.row : 0);
</script>

<div class="results">
  <section aria-label="Findings">
    {#each findings(comparison) as { side, text } (side)}
      {const Icon = $derived(ICONS[side])}
      <p class={['finding', side]}><Icon />{text}</p>
    {/each}
    {#each cautions(comparison) as text (text)}<p class="soft caution">{text}</p>{/each}
  </section>

  <ScoreTable {rows} bind:sort bind:picked />

  <div class="pair">
    <section aria-labelledby="plot-heading">
      <header class="row">
        <h3 id="plot-heading" class="grow">Means and 95% intervals</h3>
        <select aria-label="Plotted measure" bind:value={plotted}>
          {#each ESTIMATES as key (key)}<option value={key}>{COLUMN_NAMES[key]}</option>{/each}
        </select>
      </header>
      <IntervalPlot
        title={COLUMN_NAMES[plotted]}
        {points}
        write={paired ? signed : score}
        mark={leadValue === undefined ? undefined : { label: 'Lead', value: leadValue }}
      />
    </section>
    <WorstDocuments {comparison} bind:row={picked} />
  </div>
</div>

<style>
  .results {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-4);
    overflow-y: auto;
  }
  .finding {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
    font-size: 0.875rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .finding :global(svg) {
    margin-top: 2px;
  }
  .above :global(svg) {
    color: var(--accent);
  }
  .below {
    color: var(--danger);
  }
  .caution {
    padding-left: var(--space-5);
    overflow-wrap: anywhere;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
  }
</style>
