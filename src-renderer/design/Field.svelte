<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div>
  <label><span>{label}</span>{@render children()}</label>
  {#if hint}<p class="caption">{hint}</p>{/if}
</div>

<style>
  div,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }
  span {
    font-weight: 500;
  }
</style>
