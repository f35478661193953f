<!-- @component The settings beyond method and length. It shows those that the chosen method heeds. -->
<script lang="ts">
  import { DEFAULT_DECODING, KINDS, ORDERS, type Decoding, type Kind, type Settings } from '#shared/summary';
  import Field from '../design/Field.svelte';
  import NumberInput from '../design/NumberInput.svelte';
  import { isBaseline, KIND_LABELS, ORDER_LABELS } from './methods';

  const DECODING: { key: keyof Decoding; label: string; title: string; max?: number }[] = [
    {
      key: 'keptTokens',
      label: 'Kept tokens (t)',
      title: 'Sentences are kept until they hold this many tokens',
      max: 500,
    },
    { key: 'cutAt', label: 'Cut at (l)', title: 'The summary is cut at this many words', max: 400 },
    { key: 'topK', label: 'Top k', title: 'Each token is sampled from this many of the likeliest', max: 100 },
    { key: 'lambda', label: 'Lambda (λ)', title: 'A unit’s score is divided by this in the second round' },
    {
      key: 'rounds',
      label: 'Rounds',
      title: 'With one round, the first reconstruction is the summary',
      max: 2,
    },
  ];

  interface Props {
    settings: Settings;
    inferred?: Kind;
    change: (part: Partial<Settings>) => void;
  }

  let { settings, inferred, change }: Props = $props();

  const { method, paper } = $derived(settings);
  const decodes = $derived(method === 'semantic-units' && paper);
  const order = $derived(settings.order ?? (method === 'noun-phrase' && paper ? 'orderbert' : 'source'));
</script>

<div class={['fields', { pairs: !decodes }]} role="group" aria-label="More settings">
  {#if !isBaseline(method)}
    <label class="row whole">
      <input type="checkbox" bind:checked={() => paper, (paper) => change({ paper })} />
      <span>Paper mode <span class="soft">· exactly as published</span></span>
    </label>
  {/if}
  {#if !isBaseline(method) && !paper}
    <div class="whole">
      <Field label="Focus words">
        <input
          value={settings.focus ?? ''}
          onchange={({ currentTarget }) => change({ focus: currentTarget.value.trim() || undefined })}
          placeholder="A topic to draw the summary toward"
          maxlength="1000"
          dir="auto"
        />
      </Field>
    </div>
    <Field label="Kind of document">
      <select bind:value={() => settings.kind ?? '', (kind) => change({ kind: kind || undefined })}>
        <option value="">Inferred{inferred ? `: ${inferred}` : ''}</option>
        {#each KINDS as kind (kind)}<option value={kind}>{KIND_LABELS[kind]}</option>{/each}
      </select>
    </Field>
  {/if}
  {#if decodes}
    {#each DECODING as { key, label, title, max } (key)}
      <Field {label}>
        <NumberInput
          {title}
          {max}
          min={max ? 1 : 0.001}
          step={max ? 1 : 'any'}
          value={settings.decoding?.[key] ?? DEFAULT_DECODING[key]}
          onvalue={(value) => change({ decoding: { ...settings.decoding, [key]: value } })}
        />
      </Field>
    {/each}
  {/if}
  <Field label="Order">
    <select bind:value={() => order, (order) => change({ order })}>
      {#each ORDERS as each (each)}<option value={each}>{ORDER_LABELS[each]}</option>{/each}
    </select>
  </Field>
  {#if decodes || method === 'random'}
    <Field label="Seed">
      <NumberInput min={0} value={settings.seed} onvalue={(seed) => change({ seed })} />
    </Field>
  {/if}
</div>

<style>
  .fields {
    padding: var(--space-1) 0;
    font-size: var(--size-small);
  }
  .pairs {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>
