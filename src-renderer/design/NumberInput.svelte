<!-- @component A number field that reports only finished values within its `min`, `max` and `step`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  let { onvalue, ...rest }: HTMLInputAttributes & { onvalue: (value: number) => void } = $props();
</script>

<input
  type="number"
  required
  {...rest}
  onchange={({ currentTarget }) => currentTarget.reportValidity() && onvalue(currentTarget.valueAsNumber)}
/>
