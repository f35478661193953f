<script lang="ts">
  import type { Side } from './figures';

  let { text, side }: { text: string; side: Side } = $props();
</script>

{#if text}<span class={['chip', side]}>{text}</span>{/if}

<style>
  span {
    max-width: none;
  }
  .above {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .below {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
