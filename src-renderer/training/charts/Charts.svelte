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
  import { formatOf, METRIC_NAMES, PANELS_OF_MANY, PANELS_OF_ONE, scaleOf } from './panels';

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
  const range = $derived<Range>(zoom ? [zoom[0], Math.max(zoom[0] + 1, Math.min(zoom[1], last))] : [0, last]);
  const ends = $derived(
    [...new Set(runs.flatMap(({ plan }) => plan?.phaseEnds ?? []))].sort((a, b) => a - b),
  );
  const boundaries = $derived(ends.slice(0, -1));
  /** Those that have begun. For one run, they are its phases. */
  const stretches = $derived(
    ends.map((end, index): Range => [(ends[index - 1] ?? 0) + 1, end]).filter(([from]) => from <= last),
  );
  const stretch = $derived(zoom ? stretches.findIndex((each) => each.join() === zoom?.join()) : null);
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
        {#each stretches as each, index (index)}
          {#if stretches.length > 1 || stretch === index}
            <option value={index}>{single ? `Phase ${index + 1}` : each.map(number).join('–')}</option>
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
        {range}
        scale={scaleOf(metric, screen.logarithmic)}
        format={formatOf(metric)}
        onzoom={(dragged) => (zoom = dragged)}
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
