<script lang="ts">
  import type { AriaAttributes } from 'svelte/elements';
  import NumberText from '../NumberText.svelte';
  import { draft, isFrozen } from '../setup/draft.svelte';
  import { setValueAt, valueAt, type ScheduleField } from './fields';

  let { field, ...aria }: { field: ScheduleField } & AriaAttributes = $props();

  const get = (): unknown => valueAt(draft.schedule, field.path);
  const set = (value: unknown): void => setValueAt(draft.schedule, field.path, value);
  const disabled = $derived(isFrozen(field.path));
</script>

{#if field.choices}
  <select bind:value={get, set} {disabled} {...aria}>
    {#each field.choices as choice (choice)}<option>{choice}</option>{/each}
  </select>
{:else}
  <NumberText bind:value={get, set} {disabled} {...aria} />
{/if}
