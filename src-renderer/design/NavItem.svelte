<!-- @component An entry of a sidebar. Put `arrowKeys` on what holds them. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    name: string;
    /** Shown at its end, such as a count. */
    note?: string;
    current: boolean;
    /** Whether Tab stops at it. Unset, it does at the current one. */
    tabbable?: boolean;
    onclick: () => void;
  }

  let { icon: Icon, name, note, current, tabbable = current, onclick }: Props = $props();
</script>

<button class="row" data-item tabindex={tabbable ? 0 : -1} aria-current={current} title={name} {onclick}>
  <Icon />
  <bdi class="grow truncate">{name}</bdi>
  {#if note}<span class="caption">{note}</span>{/if}
</button>

<style>
  button {
    width: 100%;
    height: var(--control);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
  }
  button :global(svg) {
    color: var(--text-soft);
  }
  bdi {
    text-align: left;
  }
  button:hover {
    background: var(--hover);
  }
  [aria-current='true'],
  [aria-current='true']:hover {
    background: var(--line);
    font-weight: 550;
  }
</style>
