<!-- @component A number in any notation, reported at every key. Text that is no number is reported as it is. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { exact } from './format';

  let { value = $bindable(), ...rest }: Omit<HTMLInputAttributes, 'value'> & { value: unknown } = $props();
  let typed = $state('');

  function read(text: string): number | string | undefined {
    if (!text.trim()) return undefined;
    return Number.isFinite(Number(text)) ? Number(text) : text;
  }

  const shown = $derived(
    read(typed) === value ? typed : typeof value === 'number' ? exact(value) : String(value ?? ''),
  );
</script>

<input
  inputmode="decimal"
  autocomplete="off"
  {...rest}
  bind:value={() => shown, (text) => (value = read((typed = text)))}
/>

<style>
  input {
    font-variant-numeric: tabular-nums;
  }
</style>
