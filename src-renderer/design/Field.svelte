<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AriaAttributes } from 'svelte/elements';

  interface Props {
    label: string;
    hint?: string;
    /** What is wrong with the value. */
    problem?: string;
    /** Is given the attributes that tie a control to the hint and the problem. */
    children: Snippet<[AriaAttributes]>;
  }

  let { label, hint, problem, children }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label>
    <span>{label}</span>
    {@render children({ 'aria-describedby': `${id}-problem ${id}-hint`, 'aria-invalid': Boolean(problem) })}
  </label>
  {#if problem}<p id="{id}-problem" class="caption wrong">{problem}</p>{/if}
  {#if hint}<p id="{id}-hint" class="caption">{hint}</p>{/if}
</div>

<style>
  div,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }
  span {
    font-weight: 500;
  }
</style>
