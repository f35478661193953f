<!-- @component The top of a page: its title, a line about it, and its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, about, children }: { title: string; about: string; children?: Snippet } = $props();
</script>

<header class="row">
  <div class="grow">
    <h2 class="truncate" {title} dir="auto">{title}</h2>
    <p class="caption">{about}</p>
  </div>
  {@render children?.()}
</header>

<style>
  header {
    flex-wrap: wrap;
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    border-bottom: var(--border);
  }
  div {
    flex-basis: 12rem;
  }
  h2 {
    margin-bottom: 2px;
    /* A right-to-left title is cut at its end, but lines up with the rest. */
    text-align: left;
    font: 600 clamp(1.0625rem, 1.5vw, var(--size-title)) / 1.35 var(--font-reading);
  }
  p {
    font-variant-numeric: normal;
  }
</style>
