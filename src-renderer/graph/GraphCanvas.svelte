<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { drag } from 'd3-drag';
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import type { PhraseGraph } from '#shared/summary';
  import Button from '../design/Button.svelte';
  import { arrowKeys } from '../design/keys';
  import { toLabel } from './labels';
  import { bounds, layOut } from './layout';

  const MARGIN = 20;
  const TOOLS_HEIGHT = 44;
  const ZOOM_STEP = 1.3;

  interface Props {
    graph: PhraseGraph;
    /** How many of the best phrases to draw. */
    drawn: number;
    picked: number;
    onpick: (index: number) => void;
    width: number;
    height: number;
    /** More controls, beside the zoom buttons. */
    children: Snippet;
  }

  let { graph, drawn, picked, onpick, width, height, children }: Props = $props();
  let svg: SVGSVGElement;
  let view = $state.raw(zoomIdentity);
  let hovered = $state(-1);

  const frame = $derived({ width: width - 2 * MARGIN, height: height - TOOLS_HEIGHT - MARGIN });
  const labels = $derived(
    graph.phrases.slice(0, drawn).map((phrase) => toLabel(phrase, graph.phrases[0].rank)),
  );
  const links = $derived(
    graph.links.filter(({ source, target }) => source < drawn && target < drawn && source !== target),
  );
  const laidOut = $derived(layOut(labels, links, frame));
  /** As laid out, until the user drags them. */
  let boxes = $derived(laidOut);

  const lit = $derived(hovered >= 0 ? hovered : picked);
  const neighbours = $derived(
    links.flatMap(({ source, target }) => (source === lit || target === lit ? [source, target] : [])),
  );

  const zooming = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.25, 4])
    .on('zoom', ({ transform }) => (view = transform));

  function fit(): void {
    const all = bounds(boxes);
    const scale = Math.min(1, frame.width / all.width, frame.height / all.height);
    const centred = zoomIdentity.translate(width / 2, MARGIN + frame.height / 2).scale(scale);
    select(svg).call(zooming.transform, centred.translate(-all.x, -all.y));
  }

  function bringIntoView(index: number): void {
    const { x, y } = boxes[index];
    const [left, top] = view.apply([x, y]);
    if (left < 0 || left > width || top < 0 || top > height) select(svg).call(zooming.translateTo, x, y);
  }

  $effect(() => void select(svg).call(zooming).on('dblclick.zoom', null));
  $effect(() => {
    void laidOut;
    untrack(fit);
  });

  const draggable = (index: number) => (node: SVGGElement) => {
    const dragging = drag<SVGGElement, unknown>()
      .clickDistance(4)
      .on('drag', ({ dx, dy }) => {
        boxes = boxes.with(index, { ...boxes[index], x: boxes[index].x + dx, y: boxes[index].y + dy });
      });
    select(node).call(dragging);
  };

  function onkeydown(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onpick(index);
  }
</script>

<svg bind:this={svg} {width} {height} role="group" aria-label="Phrase graph">
  <g transform={view.toString()} class={{ focused: lit >= 0 }} {@attach arrowKeys}>
    {#each links as { source, target, count }, index (index)}
      <line
        class={{ lit: source === lit || target === lit }}
        x1={boxes[source].x}
        y1={boxes[source].y}
        x2={boxes[target].x}
        y2={boxes[target].y}
        stroke-width={Math.min(4, 1 + Math.log2(count) * 0.7)}
      />
    {/each}
    {#each labels as { text, fontSize, width, height }, index (index)}
      <g
        class={['phrase', { near: index === lit || neighbours.includes(index), leading: index < 3 }]}
        transform="translate({boxes[index].x} {boxes[index].y})"
        role="button"
        data-item
        tabindex={index === Math.max(0, picked) ? 0 : -1}
        aria-pressed={index === picked}
        onclick={() => onpick(index)}
        onkeydown={(event) => onkeydown(event, index)}
        onfocus={() => bringIntoView(index)}
        onpointerenter={() => (hovered = index)}
        onpointerleave={() => (hovered = -1)}
        {@attach draggable(index)}
      >
        <title>{graph.phrases[index].text}</title>
        <rect x={-width / 2} y={-height / 2} {width} {height} rx={height / 2} />
        <text font-size={fontSize}>{text}</text>
      </g>
    {/each}
  </g>
</svg>
<div class="tools">
  <div class="row">{@render children()}</div>
  <div>
    <Button icon={Minus} label="Zoom out" onclick={() => select(svg).call(zooming.scaleBy, 1 / ZOOM_STEP)} />
    <Button icon={Plus} label="Zoom in" onclick={() => select(svg).call(zooming.scaleBy, ZOOM_STEP)} />
    <Button icon={Maximize} label="Fit the graph" onclick={fit} />
  </div>
</div>

<style>
  svg {
    position: absolute;
    cursor: grab;
    user-select: none;
  }
  line {
    stroke: var(--line-strong);
  }
  .focused line {
    stroke: var(--line);
  }
  .focused .lit {
    stroke: var(--accent);
  }
  .phrase {
    outline: none;
    cursor: pointer;
  }
  rect {
    fill: var(--raised);
    stroke: var(--line-strong);
  }
  text {
    dominant-baseline: central;
    fill: var(--text);
    font-weight: 500;
    text-anchor: middle;
    unicode-bidi: plaintext;
  }
  .leading rect,
  .focused .near rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
  }
  .focused .phrase:not(.near) rect {
    fill: var(--paper);
    stroke: var(--line);
  }
  .focused .phrase:not(.near) text {
    fill: var(--text-soft);
  }
  svg .focused .phrase[aria-pressed='true'] rect {
    fill: var(--accent);
  }
  svg .focused .phrase[aria-pressed='true'] text {
    fill: var(--on-accent);
  }
  svg g .phrase[role]:focus-visible rect {
    stroke: var(--text);
    stroke-width: 2;
  }
  .tools {
    position: absolute;
    inset: auto var(--space-2) var(--space-2);
    display: flex;
    justify-content: space-between;
    pointer-events: none;
  }
  .tools > * {
    display: flex;
    border-radius: var(--radius);
    background: var(--paper);
    pointer-events: auto;
  }
  .row {
    padding: 0 var(--space-2);
  }
</style>
