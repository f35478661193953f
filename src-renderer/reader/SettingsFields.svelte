<!-- @component Every setting of a summary: method and length at hand, the rest behind a button. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { LENGTH_UNITS, METHODS, type Kind, type Length, type Method, type Settings } from '#shared/summary';
  import Button from '../design/Button.svelte';
  import NumberInput from '../design/NumberInput.svelte';
  import { isBaseline, METHOD_INFO } from './methods';
  import MoreSettings from './MoreSettings.svelte';

  /** Five sentences is a summary and five words is not, so a new unit brings its own number. */
  const USUAL_LENGTH: Record<Length['unit'], number> = { sentences: 5, words: 100, percent: 10 };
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
  }

  let { settings, onchange, inferred, open = $bindable(false) }: Props = $props();

  const { method, length } = $derived(settings);
  const percent = $derived(length.unit === 'percent');
  const change = (part: Partial<Settings>): void => onchange({ ...settings, ...part });

  const setMethod = (method: Method): void =>
    change({ method, paper: settings.paper && !isBaseline(method) });
  const setUnit = (unit: Length['unit']): void => change({ length: { unit, value: USUAL_LENGTH[unit] } });
</script>

<div class="settings">
  <select
    class="method"
    aria-label="Method"
    title={METHOD_INFO[method].hint}
    bind:value={() => method, setMethod}
  >
    {#each Object.entries(GROUPS) as [label, methods] (label)}
      <optgroup {label}>
        {#each methods as each (each)}<option value={each}>{METHOD_INFO[each].label}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <div class="length">
    <NumberInput
      aria-label="Length"
      min={percent ? 0.1 : 1}
      step={percent ? 'any' : 1}
      max={percent ? 100 : 1_000_000}
      value={length.value}
      onvalue={(value) => change({ length: { ...length, value } })}
    />
    <select aria-label="Unit of length" bind:value={() => length.unit, setUnit}>
      {#each LENGTH_UNITS as unit (unit)}<option>{unit}</option>{/each}
    </select>
    <Button
      icon={SlidersHorizontal}
      label="More settings"
      aria-expanded={open}
      onclick={() => (open = !open)}
    />
  </div>
</div>
{#if open}<MoreSettings {settings} {inferred} {change} />{/if}

<style>
  .settings {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .method {
    flex: 100 0 9.5rem;
  }
  .length {
    display: flex;
    flex: 1 0 auto;
  }
  .length :global(input) {
    width: 3.25rem;
    padding-right: 2px;
    border-right: 0;
    border-radius: var(--radius) 0 0 var(--radius);
  }
  .length select {
    flex: 1;
    margin-right: var(--space-1);
    border-radius: 0 var(--radius) var(--radius) 0;
  }
</style>
