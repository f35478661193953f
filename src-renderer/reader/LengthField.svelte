<script lang="ts">
  import { LENGTH_UNITS, type Length } from '#shared/summary';
  import NumberInput from '../design/NumberInput.svelte';

  /** Five sentences is a summary and five words is not, so a new unit brings its own number. */
  const USUAL: Record<Length['unit'], number> = { sentences: 5, words: 100, percent: 10 };

  let { length, onchange }: { length: Length; onchange: (length: Length) => void } = $props();

  const percent = $derived(length.unit === 'percent');
</script>

<div class="length">
  <NumberInput
    aria-label="Length"
    min={percent ? 0.1 : 1}
    step={percent ? 'any' : 1}
    max={percent ? 100 : 1_000_000}
    value={length.value}
    onvalue={(value) => onchange({ ...length, value })}
  />
  <select
    aria-label="Unit of length"
    bind:value={() => length.unit, (unit) => onchange({ unit, value: USUAL[unit] })}
  >
    {#each LENGTH_UNITS as unit (unit)}<option>{unit}</option>{/each}
  </select>
</div>

<style>
  .length {
    display: flex;
  }
  .length :global(input) {
    width: 3.5rem;
    padding-right: 2px;
    border-right: 0;
    border-radius: var(--radius) 0 0 var(--radius);
  }
  select {
    flex: 1;
    border-radius: 0 var(--radius) var(--radius) 0;
  }
</style>
