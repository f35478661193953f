<!-- @component The metrics of one run, or of several over each other, as they arrive. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { untrack } from 'svelte';
  import type { Metric, Run } from '#shared/runs';
  import { number } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import { exportFile } from '../../exporting/exporting';
  import { screen } from '../screen';
  import Section from '../Section.svelte';
  import Chart, { type Line } from './Chart.svelte';
  import type { Range } from './curves';
  import { History } from './history.svelte';
  import { formatOf, METRIC_NAMES, PANELS_OF_MANY, PANELS_OF_ONE } from './panels';

  const SMOOTHING = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

  let { runs }: { runs: Run[] } = $props();
  let zoom = $state.raw<Range>();

  const loaded: Record<number, History> = {};
  const histories = $derived(runs.map((run) => (loaded[run.id] ??= new History(run))));
  const seen: Record<number, Run> = {};
  $effect(() => {
    for (const [index, run] of runs.entries()) {
      if (seen[run.id] !== run) untrack(() => void histories[index].catchUp());
      seen[run.id] = run;
    }
  });

  const single = $derived(runs.length === 1);
  const smoothing = $derived(SMOOTHING[screen.smoothing]);
  const last = $derived(Math.max(2, ...histories.map(({ curves }) => curves.loss?.steps.at(-1) ?? 0)));
  const boundaries = $derived(
    [...new Set(runs.flatMap(({ plan }) => plan?.phaseEnds.slice(0, -1) ?? []))].sort((a, b) => a - b),
  );
  /** Between the boundaries. They are phases if all the runs have the same. */
  const stretches = $derived(
    [0, ...boundaries]
      .filter((from) => from < last)
      .map((from, index): Range => [from + 1, Math.max(from + 2, boundaries[index] ?? last)]),
  );
  const stretch = $derived(
    zoom ? stretches.findIndex(([from, to]) => from === zoom?.[0] && to >= zoom[1]) : null,
  );
  const hasDense = $derived(runs.some(({ setup }) => setup.kind === 'semantic-units'));

  function linesOf(metrics: Metric[]): Line[] {
    return runs.flatMap(({ name, setup }, run) =>
      metrics.flatMap((metric, index) => {
        const curve = histories[run].curves[metric];
        const dense = setup.kind === 'semantic-units' && (metric === 'loss' || metric === 'tokensPerSecond');
        return curve
          ? { curve, dense, label: single ? METRIC_NAMES[metric] : name, colour: single ? index : run }
          : [];
      }),
    );
  }

  const panels = $derived(
    (single ? PANELS_OF_ONE : PANELS_OF_MANY)
      .map((panel) => ({ ...panel, lines: linesOf(panel.metrics) }))
      .filter(({ lines }) => lines.length > 0),
  );
  const hint = $derived(
    [
      runs[0].setup.kind === 'parser' ? 'By epoch.' : 'By step.',
      boundaries.length > 0 ? 'Dashed lines divide the phases.' : '',
      'Drag to zoom.',
    ].join(' '),
  );

  const exportMetrics = (): Promise<void> =>
    exportFile({ kind: 'metrics', runIds: runs.map(({ id }) => id) }, single ? runs[0].name : 'Runs');
</script>

<Section title="Metrics" hint={panels.length > 0 ? hint : 'Charts appear with the first steps.'}>
  {#snippet tools()}
    {#if panels.length > 0}
      {#if hasDense}
        <label class="row caption" title="A moving average. The raw values stay beneath it.">
          Smoothing
          <input
            type="range"
            max={SMOOTHING.length - 1}
            bind:value={screen.smoothing}
            aria-valuetext="{smoothing} steps"
          />
          <span aria-hidden="true">{smoothing > 1 ? number(smoothing) : 'off'}</span>
        </label>
      {/if}
      <label class="row caption"><input type="checkbox" bind:checked={screen.logarithmic} />Log loss</label>
      <select
        aria-label="Steps shown"
        bind:value={() => stretch, (index) => (zoom = index === null ? undefined : stretches[index])}
      >
        <option value={null}>Whole run</option>
        {#if stretch === -1 && zoom}<option value={-1}>{zoom.map(number).join('–')}</option>{/if}
        {#each stretches as range, index (index)}
          {#if stretches.length > 1 || stretch === index}
            <option value={index}>{single ? `Phase ${index + 1}` : range.map(number).join('–')}</option>
          {/if}
        {/each}
      </select>
      <Button icon={FileDown} onclick={exportMetrics}>CSV</Button>
    {/if}
  {/snippet}
  <div class={{ single }}>
    {#each panels as { title, metrics: [metric], lines } (title)}
      <Chart
        {title}
        {lines}
        {boundaries}
        {smoothing}
        named={single}
        range={zoom ?? [0, last]}
        logarithmic={screen.logarithmic && /loss/i.test(metric)}
        format={formatOf(metric)}
        onzoom={(range) => (zoom = range)}
      />
    {/each}
  </div>
</Section>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-3);
  }
  .single {
    display: flex;
    flex-wrap: wrap;
    --chart-height: 8.5rem;
  }
  .single > :global(*) {
    flex: 1 1 15rem;
  }
  .single > :global(:first-child) {
    flex-basis: 100%;
    --chart-height: 14rem;
  }
  label {
    gap: var(--space-1);
  }
  [type='range'] {
    width: 6rem;
  }
  span {
    width: 2.25rem;
  }
</style>
