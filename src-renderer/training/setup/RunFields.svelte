<!-- @component What every kind of run has: a name, text to learn from, a device and a seed. -->
<script lang="ts">
  import type { Device } from '#shared/summary';
  import { count } from '../../app/format';
  import Field from '../../design/Field.svelte';
  import Section from '../Section.svelte';
  import CollectionTicks from './CollectionTicks.svelte';
  import { DEVICE_NAMES, listDevices } from './devices';
  import { checked, draft } from './draft.svelte';
  import NumberField from './NumberField.svelte';

  let found = $state.raw<Device[]>([]);
  void listDevices().then((devices) => (found = devices.map(({ name }) => name)));

  const devices = $derived(new Set<Device>(['auto', ...found, draft.device]));
  const corpus = $derived(
    `${count(checked.documents, 'document')} in ${checked.collections.length > 0 ? 'those ticked' : 'the whole library'}.`,
  );
</script>

<Section title="Run">
  <Field label="Name">
    <input bind:value={draft.name} placeholder="Optional" maxlength="200" dir="auto" />
  </Field>
  {#if !draft.branch}
    <div class="fields">
      <Field label="Device">
        <select bind:value={draft.device}>
          {#each devices as device (device)}<option value={device}>{DEVICE_NAMES[device]}</option>{/each}
        </select>
      </Field>
      <NumberField name="seed" label="Seed" />
    </div>
  {/if}
</Section>
{#if !draft.branch && draft.kind !== 'parser'}
  <Section title="Corpus" hint={corpus}>
    <CollectionTicks label="Collections to train on" bind:ids={draft.collectionIds} />
    <NumberField name="percent" label="Percent of the documents" />
  </Section>
{/if}
