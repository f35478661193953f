<script lang="ts">
  import { number } from '../../app/format';
  import { library } from '../../library/library.svelte';

  let { label, ids = $bindable() }: { label: string; ids: number[] } = $props();
</script>

<div role="group" aria-label={label}>
  {#each library.collections as { id, name, documents } (id)}
    <label class="row">
      <input
        type="checkbox"
        bind:checked={
          () => ids.includes(id), (on) => (ids = on ? [...ids, id] : ids.filter((other) => other !== id))
        }
      />
      <span class="grow truncate"><bdi>{name}</bdi></span>
      <span class="caption">{number(documents)}</span>
    </label>
  {:else}
    <p class="caption">The library has no collections.</p>
  {/each}
</div>

<style>
  div {
    max-height: 10rem;
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper);
  }
  label {
    height: 1.625rem;
  }
</style>
