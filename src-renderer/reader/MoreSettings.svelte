<!-- @component The settings beyond method and length. It shows those that the chosen method heeds. -->
<script lang="ts">
  import { KINDS, ORDERS, type Kind, type Settings } from '#shared/summary';
  import Field from '../design/Field.svelte';
  import NumberInput from '../design/NumberInput.svelte';
  import DecodingFields from './DecodingFields.svelte';
  import { isBaseline, KIND_LABELS, ORDER_LABELS, usualOrder } from './methods';

  interface Props {
    settings: Settings;
    inferred?: Kind;
    change: (part: Partial<Settings>) => void;
  }

  let { settings, inferred, change }: Props = $props();

  const { method, paper } = $derived(settings);
  const decodes = $derived(method === 'semantic-units' && paper);
  const order = $derived(settings.order ?? usualOrder(settings));
</script>

<div class={['fields', { pairs: !decodes }]} role="group" aria-label="More settings">
  {#if !isBaseline(method)}
    <label class="row whole">
      <input type="checkbox" bind:checked={() => paper, (paper) => change({ paper })} />
      <span>
        Paper mode <span class="soft">
          · as published{method === 'semantic-units' ? ', with t, λ, k, l' : ''}
        </span>
      </span>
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
  {#if decodes}<DecodingFields {settings} {change} />{/if}
  <Field label="Order">
    <select
      bind:value={
        () => order, (order) => change({ order: order === usualOrder(settings) ? undefined : order })
      }
    >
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
    grid-template-columns: repeat(auto-fit, minmax(max(7rem, 40%), 1fr));
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>
