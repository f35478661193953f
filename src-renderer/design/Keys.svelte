<script lang="ts">
  import { keyCaps } from './keys';

  let { keys }: { keys: string } = $props();
</script>

<span>
  {#each keyCaps(keys) as cap (cap)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 2px;
  }
  kbd {
    min-width: 1.25rem;
    padding: 0 var(--space-1);
    border: var(--border);
    border-radius: 4px;
    background: var(--canvas);
    color: var(--text-soft);
    font: 500 0.6875rem / 1.125rem var(--font-ui);
    text-align: center;
  }
</style>
