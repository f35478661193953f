<script lang="ts" module>
  import type { Curve } from './curves';
  import type { PlotLine } from './plot';

  export interface Line extends PlotLine {
    label: string;
    curve: Curve;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import uPlot from 'uplot';
  import { count, number } from '../../app/format';
  import { theme } from '../../app/theme.svelte';
  import { indexFrom, thin, type Range, type Thinned } from './curves';
  import { createPlot, seriesColour, type Scale } from './plot';

  interface Props {
    title: string;
    lines: Line[];
    /** Whether the lines are named here. Runs are named once, above all their charts. */
    named: boolean;
    range: Range;
    /** The steps at which one phase gives way to the next. */
    boundaries: number[];
    smoothing: number;
    scale: Scale;
    format: (value: number) => string;
    /** With no range, back to the whole. */
    onzoom: (range?: Range) => void;
  }

  let { title, lines, named, range, boundaries, smoothing, scale, format, onzoom }: Props = $props();
  let frame: HTMLElement;
  let plot = $state.raw<uPlot>();
  let [width, height] = $state([0, 0]);
  let pointed = $state<number>();

  const thinned = $derived(lines.map(({ curve, dense }) => thin(curve, range, dense ? smoothing : 1)));
  /** uPlot must be made again when any of this changes. */
  const look = $derived(
    JSON.stringify([lines.map(({ colour, dense }) => [colour, dense]), scale, theme.dark]),
  );

  $effect(() => {
    void look;
    const made = untrack(() =>
      createPlot(frame, {
        lines,
        scale,
        format,
        onzoom,
        range: () => range,
        boundaries: () => boundaries,
        onpoint: (step) => (pointed = step),
      }),
    );
    plot = made;
    return () => made.destroy();
  });
  $effect(() => plot?.setSize({ width, height }));
  $effect(() => {
    void boundaries;
    plot?.setData(uPlot.join(thinned));
  });

  /** The values nearest the pointer, or else the last. */
  function reading([steps, raw, averages]: Thinned): { step: number; raw: number; average: number } {
    const step = pointed ?? Infinity;
    let index = Math.min(indexFrom(steps, step), steps.length - 1);
    if (step - steps[index - 1] < steps[index] - step) index--;
    return { step: steps[index], raw: raw[index], average: averages[index] };
  }

  const description = $derived(
    lines
      .map(
        ({ label, curve: { steps } }) =>
          `${label}: ${count(steps.length, 'value')} from ${number(steps[0])} to ${number(steps[steps.length - 1])}`,
      )
      .join('. '),
  );
</script>

<figure aria-label={title}>
  <figcaption class="row">
    <strong class="grow">{title}</strong>
    {#each lines as { label, colour, dense }, index (index)}
      {const { step, raw, average } = $derived(reading(thinned[index]))}
      <span class="row caption" title={label}>
        <i class="swatch" style:background={seriesColour(colour)}></i>
        {#if named && lines.length > 1}{label}{/if}
        <b>{format(raw)}</b>
        {#if dense && smoothing > 1 && named}(mean {format(average)}){/if}
        {#if pointed !== undefined && named}at {number(step)}{/if}
      </span>
    {/each}
  </figcaption>
  <div
    bind:this={frame}
    bind:clientWidth={width}
    bind:clientHeight={height}
    role="img"
    aria-label={description}
    ondblclick={() => onzoom()}
  ></div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto var(--chart-height, 10.5rem) / minmax(0, 1fr);
    align-content: space-between;
    padding: var(--space-3) 0 var(--space-1);
    border: var(--border);
    border-radius: var(--radius-large);
  }
  figcaption {
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding: 0 var(--space-4) var(--space-1);
  }
  strong {
    min-width: fit-content;
    font-weight: 600;
  }
  span {
    gap: var(--space-1);
    white-space: nowrap;
  }
  b {
    color: var(--text);
    font-weight: 550;
  }
  div {
    overflow: hidden;
  }
  div :global(.u-select) {
    background: var(--hover);
  }
  div :global(.u-cursor-x) {
    border-color: var(--line-strong);
    border-right-style: solid;
  }
</style>
