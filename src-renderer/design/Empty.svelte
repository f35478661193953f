<!-- @component Fills a pane that has nothing to show, and says what to do about it. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    text: string;
    danger?: boolean;
    children?: Snippet;
  }

  let { icon: Icon, title, text, danger = false, children }: Props = $props();
</script>

<div class="empty">
  <span class={{ danger }}><Icon /></span>
  <h2>{title}</h2>
  <p class="soft">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    padding: var(--space-5);
    text-align: center;
  }
  span {
    display: flex;
    margin-bottom: var(--space-2);
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .danger {
    background: var(--danger-wash);
    color: var(--danger);
  }
  p {
    max-width: 26rem;
    overflow-wrap: anywhere;
  }
  .row {
    flex-wrap: wrap;
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
