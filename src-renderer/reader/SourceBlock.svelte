<!-- @component Some lines of the source. They are laid out, and get their heat map, only near the screen. -->
<script lang="ts">
  import type { Block } from './passages';
  import type { Reading } from './reading.svelte';
  import SourceLine from './SourceLine.svelte';

  /** For guessing the height of a block that has not been laid out. */
  const CHARACTERS_PER_ROW = 70;

  let { block, reading }: { block: Block; reading: Reading } = $props();
  let near = $state(false);

  function watch(element: HTMLElement): (() => void) | undefined {
    if (reading.units.length === 0) return;
    const options = { root: element.closest('[role=region]'), rootMargin: '100%' };
    const observer = new IntersectionObserver(
      (entries) => (near = entries[entries.length - 1].isIntersecting),
      options,
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div
  class="block"
  style:--rows={Math.ceil((block.end - block.start) / CHARACTERS_PER_ROW) + block.lines.length}
  {@attach watch}
>
  {#each block.lines as line (line.start)}<SourceLine
      {line}
      {reading}
      units={near ? reading.units : []}
    />{/each}
</div>

<style>
  .block {
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--rows) * 1.65em);
  }
</style>
