<!--
  @component A document's body, with its summary's passages and the mentions marked. All of it is in the
  page, to be selected and read aloud, but only the blocks near the screen are laid out.
-->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { firstEndingAfter } from '../design/spans';
  import { toBlocks } from './passages';
  import type { Reading } from './reading.svelte';
  import SourceBlock from './SourceBlock.svelte';

  let { reading, credit, shown }: { reading: Reading; credit: string | null; shown: boolean } = $props();
  let scroller: HTMLElement;
  let reached: Reading['target'];

  const blocks = $derived(toBlocks(reading.body, reading.outline));

  $effect(() => {
    const { target } = reading;
    if (!shown || !target || target === reached) return;
    reached = target;
    untrack(() => void scrollTo(target.offset));
  });

  async function scrollTo(offset: number): Promise<void> {
    await tick();
    const block = scroller?.querySelectorAll('.block')[firstEndingAfter(blocks, offset)];
    const mark = block?.querySelector(`[data-start="${offset}"]`) ?? block;
    // The blocks around it take their true heights once they are near the screen, which moves it.
    for (let frame = 0; mark?.isConnected && frame < 3; frame++) {
      const view = scroller.getBoundingClientRect();
      scroller.scrollTop += mark.getBoundingClientRect().top - view.top - view.height / 3;
      await new Promise(requestAnimationFrame);
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="scroller" bind:this={scroller} role="region" aria-label="Source text" tabindex="0">
  {#if credit}<p class="credit caption" dir="auto">{credit}</p>{/if}
  <div class="text" lang={reading.language}>
    {#each blocks as block (block.start)}<SourceBlock {block} {reading} />{/each}
  </div>
</div>
<div class="map" aria-hidden="true">
  {#each reading.passages as { start } (start)}<i style:top="{(100 * start) / reading.body.length}%"
    ></i>{/each}
</div>

<style>
  .scroller {
    height: 100%;
    padding: var(--space-4) var(--space-5) 4rem;
    overflow-y: scroll;
  }
  .scroller > * {
    max-width: 40rem;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }
  .credit {
    margin-bottom: var(--space-4);
    padding-bottom: var(--space-3);
    border-bottom: var(--border);
  }
  .text {
    font: clamp(0.9375rem, 1.1vw, 1.0625rem) / 1.65 var(--font-reading);
  }
  /* Shows where in the document the summary's sentences come from. */
  .map {
    position: absolute;
    inset: var(--space-2) 12px var(--space-3) auto;
    width: 6px;
    pointer-events: none;
  }
  i {
    position: absolute;
    width: 100%;
    height: 3px;
    border-radius: 2px;
    background: var(--passage-edge);
  }
</style>
