<!-- @component Something to know or to do next, with its buttons. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  let {
    icon: Icon,
    text,
    danger = false,
    children,
  }: { icon: LucideIcon; text: string; danger?: boolean; children?: Snippet } = $props();
</script>

<div class={['row', { danger }]} role={danger ? 'alert' : undefined}>
  <p class="row"><Icon /><span>{text}</span></p>
  {@render children?.()}
</div>

<style>
  div {
    flex-wrap: wrap;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  p {
    flex: 1 1 14rem;
    color: var(--accent);
  }
  span {
    color: var(--text);
    overflow-wrap: anywhere;
  }
  .danger {
    background: var(--danger-wash);
  }
  .danger p {
    color: var(--danger);
  }
</style>
