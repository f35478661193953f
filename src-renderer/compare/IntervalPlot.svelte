<!-- @component A dot and whiskers for each estimate, on one scale, with a line to measure them against. -->
<script lang="ts">
  import type { Estimate } from '#shared/evaluation';
  import { interval, type Side } from './figures';
  import { ticksOver } from './ticks';

  interface Props {
    title: string;
    points: { label: string; estimate: Estimate; side: Side }[];
    mark?: { label: string; value: number };
    write: (value: number) => string;
    /** Values that the scale must reach, besides the estimates'. */
    reach?: number[];
  }

  let { title, points, mark, write, reach = [] }: Props = $props();

  const ticks = $derived(
    ticksOver([
      ...points.flatMap(({ estimate }) => [estimate.low, estimate.high]),
      ...reach,
      ...(mark ? [mark.value] : []),
    ]),
  );
  const at = (value: number): number => (100 * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  const describe = ({ label, estimate }: Props['points'][number]): string =>
    `${label}: ${write(estimate.mean)} (${interval(estimate, write)})`;
</script>

<div class="plot" role="img" aria-label="{title}. {points.map(describe).join('; ')}">
  <div class="scale caption" style:grid-row="1 / span {points.length}">
    {#each ticks as tick (tick)}<i style:left="{at(tick)}%">
        <span>{write(tick).replace(/\.0$/, '')}</span>
      </i>{/each}
    {#if mark}<i class="mark" style:left="{at(mark.value)}%"><span>{mark.label}</span></i>{/if}
  </div>
  {#each points as point, index (index)}
    {const { mean, low, high } = $derived(point.estimate)}
    <bdi class="truncate label" style:grid-row={index + 1} title={point.label}>{point.label}</bdi>
    <div class={['track', point.side]} style:grid-row={index + 1} title={describe(point)}>
      <span class="whisker" style:left="{at(low)}%" style:right="{100 - at(high)}%"></span>
      <span class="dot" style:left="{at(mean)}%"></span>
    </div>
  {/each}
</div>

<style>
  .plot {
    display: grid;
    grid-auto-rows: 1.75rem;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    column-gap: var(--space-4);
    padding: var(--space-5) var(--space-4) var(--space-5) 0;
  }
  .label {
    align-self: center;
  }
  .scale,
  .track {
    position: relative;
    grid-column: 2;
  }
  i,
  span {
    position: absolute;
  }
  i {
    inset-block: 0;
    border-left: var(--border);
    font-style: normal;
  }
  i span {
    top: 100%;
    padding-block: 2px;
    white-space: nowrap;
    translate: -50%;
  }
  .mark {
    border-left: 1px dashed var(--text-soft);
  }
  .mark span {
    inset-block: auto 100%;
  }
  .track {
    color: var(--text-soft);
  }
  .above {
    color: var(--accent);
  }
  .below {
    color: var(--danger);
  }
  .track span {
    top: 50%;
    border-radius: 1rem;
    background: currentColor;
  }
  .whisker {
    height: 2px;
    translate: 0 -50%;
  }
  .dot {
    width: 0.625rem;
    height: 0.625rem;
    translate: -50% -50%;
  }
</style>
