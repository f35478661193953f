<!-- @component Marks wording that all of the other summaries have too, or some of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { all = false, title, children }: { all?: boolean; title?: string; children: Snippet } = $props();
</script>

<mark class={{ all }} {title}>{@render children()}</mark>

<style>
  mark {
    padding: 0.1em 0;
    border-radius: 2px;
    background: color-mix(in srgb, var(--mention) 55%, transparent);
    color: inherit;
  }
  .all {
    background: var(--mention);
    box-shadow: 0 1px var(--accent);
  }
</style>
