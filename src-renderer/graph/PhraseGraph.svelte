<script lang="ts">
  import type { PhraseGraph } from '#shared/summary';
  import GraphCanvas from './GraphCanvas.svelte';
  import Relations from './Relations.svelte';

  /** Square pixels that leave a label and its links legible. */
  const ROOM_PER_PHRASE = 13_000;
  const FEWEST = 8;

  /** `picked` is an index into the graph's phrases, or -1. */
  let { graph, picked, onpick }: { graph: PhraseGraph; picked: number; onpick: (index: number) => void } =
    $props();
  let width = $state(0);
  let height = $state(0);
  let asked = $state<number>();

  const fitting = $derived(Math.max(FEWEST, Math.round((width * height) / ROOM_PER_PHRASE)));
  const drawn = $derived(Math.min(graph.phrases.length, asked ?? fitting));

  // A phrase picked elsewhere is drawn, and stays when it is let go of.
  $effect.pre(() => {
    if (width > 0 && picked >= drawn) asked = picked + 1;
  });
</script>

<div class="graph">
  <div class="canvas" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0}
      <GraphCanvas {graph} {drawn} {picked} {onpick} {width} {height}>
        {#if graph.phrases.length > FEWEST}
          <label class="row caption">
            <input
              type="range"
              min={FEWEST}
              max={graph.phrases.length}
              bind:value={() => drawn, (value) => (asked = value)}
            />
            Top {drawn} phrases
          </label>
        {/if}
      </GraphCanvas>
    {/if}
  </div>
  <Relations {graph} {picked} {onpick} />
</div>

<style>
  .graph {
    display: grid;
    grid-template: minmax(0, 1fr) min(11rem, 28%) / minmax(0, 1fr);
    height: 100%;
  }
  .canvas {
    position: relative;
    overflow: hidden;
  }
  input {
    width: 6rem;
  }
</style>
