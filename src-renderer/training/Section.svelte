<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, hint, tools, children }: { title: string; hint?: string; tools?: Snippet; children: Snippet } =
    $props();
</script>

<section aria-label={title}>
  <header class="row">
    <div>
      <h3>{title}</h3>
      {#if hint}<p class="caption">{hint}</p>{/if}
    </div>
    {@render tools?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
  }
  header {
    flex-wrap: wrap;
  }
  div {
    flex: 1 1 9rem;
  }
  h3 {
    font-size: 0.9375rem;
  }
</style>
