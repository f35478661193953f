<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    kind?: 'plain' | 'primary' | 'danger' | 'quiet';
    icon?: LucideIcon;
    /** The name of a button that shows only its icon. */
    label?: string;
  }

  let { icon: Icon, label, kind = label ? 'quiet' : 'plain', children, ...rest }: Props = $props();
</script>

<button type="button" aria-label={label} title={label} {...rest} class={[kind, { square: !children }]}>
  {#if Icon}<Icon />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.375rem;
    height: var(--control);
    padding: 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    outline-offset: 1px;
    font-weight: 500;
    white-space: nowrap;
    transition: background var(--quick);
  }
  button:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
  .plain {
    border-color: var(--line-strong);
    background: var(--raised);
  }
  .plain:hover {
    background: var(--canvas);
  }
  .quiet {
    padding: 0 var(--space-2);
    color: var(--text-soft);
  }
  .quiet:hover,
  .quiet[aria-expanded='true'] {
    background: var(--hover);
    color: var(--text);
  }
  .primary,
  .danger {
    background: var(--accent);
    color: var(--on-accent);
  }
  .primary:hover {
    background: var(--accent-hover);
  }
  .danger {
    background: var(--danger);
  }
  .square {
    width: var(--control);
    padding: 0;
  }
</style>
