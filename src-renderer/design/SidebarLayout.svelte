<!-- @component A view with a sidebar of `NavItem`s and headings, beside the page that they lead to. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { arrowKeys } from './keys';

  interface Props {
    label: string;
    /** Of the sidebar, in CSS. */
    width: string;
    sidebar: Snippet;
    children: Snippet;
  }

  let { label, width, sidebar, children }: Props = $props();
</script>

<div class="view" style:grid-template-columns="{width} minmax(0, 1fr)">
  <nav aria-label={label} {@attach arrowKeys}>{@render sidebar()}</nav>
  <div class="pane">{@render children()}</div>
</div>

<style>
  .view {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    min-width: 0;
  }
  nav {
    padding: var(--space-2);
    overflow-y: auto;
  }
  nav > :global(h2) {
    padding: var(--space-4) var(--space-2) var(--space-1);
  }
  .pane {
    display: flex;
    flex-direction: column;
    border-left: var(--border);
    background: var(--paper);
  }
</style>
