<!-- @component Every setting of a summary: method, model and length at hand, the rest behind a button. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { Snippet } from 'svelte';
  import { METHODS, type Kind, type Method, type Settings } from '#shared/summary';
  import Button from '../design/Button.svelte';
  import LengthField from './LengthField.svelte';
  import { isBaseline, METHOD_INFO } from './methods';
  import ModelSelect from './ModelSelect.svelte';
  import MoreSettings from './MoreSettings.svelte';

  const GROUPS = {
    Methods: METHODS.filter((method) => !isBaseline(method)),
    Baselines: METHODS.filter(isBaseline),
  };

  interface Props {
    settings: Settings;
    onchange: (settings: Settings) => void;
    /** The kind that the document was taken for. */
    inferred?: Kind;
    open?: boolean;
    /** Leaves the length out, for settings that share it with others. */
    sharedLength?: boolean;
    /** More buttons, after the last. */
    children?: Snippet;
  }

  let {
    settings,
    onchange,
    inferred,
    open = $bindable(false),
    sharedLength = false,
    children,
  }: Props = $props();

  const { method, length } = $derived(settings);
  const change = (part: Partial<Settings>): void => onchange({ ...settings, ...part });

  const setMethod = (method: Method): void =>
    change({ method, paper: settings.paper && !isBaseline(method), model: undefined });
</script>

<div class={['settings', { sharedLength }]}>
  <select aria-label="Method" title={METHOD_INFO[method].hint} bind:value={() => method, setMethod}>
    {#each Object.entries(GROUPS) as [label, methods] (label)}
      <optgroup {label}>
        {#each methods as each (each)}<option value={each}>{METHOD_INFO[each].label}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <div class="tools">
    {#if !sharedLength}<LengthField {length} onchange={(length) => change({ length })} />{/if}
    <Button
      icon={SlidersHorizontal}
      label="More settings"
      aria-expanded={open}
      onclick={() => (open = !open)}
    />
    {@render children?.()}
  </div>
</div>
{#if method === 'semantic-units'}
  <ModelSelect model={settings.model} onchange={(model) => change({ model })} />
{/if}
{#if open}<MoreSettings {settings} {inferred} {change} />{/if}

<style>
  .settings {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  select {
    flex: 100 1 9.5rem;
  }
  .sharedLength {
    flex-wrap: nowrap;
    gap: var(--space-1);
  }
  .tools {
    display: flex;
    flex: 1 0 auto;
  }
  .tools > :global(.length) {
    flex: 1;
    margin-right: var(--space-1);
  }
</style>
