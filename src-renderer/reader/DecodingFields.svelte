<!-- @component The settings of Semantic Units' inference. An empty field stands for its default. -->
<script lang="ts">
  import { DEFAULT_DECODING, type Decoding, type Settings } from '#shared/summary';
  import Field from '../design/Field.svelte';
  import { DECODING_FIELDS, DECODING_KEYS, decodingLabel } from './methods';

  let { settings, change }: { settings: Settings; change: (part: Partial<Settings>) => void } = $props();

  /** A length in words or percent stands in for l. */
  const usual = (key: keyof Decoding): string =>
    key === 'cutAt' && settings.length.unit !== 'sentences' ? 'The length' : String(DEFAULT_DECODING[key]);

  function set(key: keyof Decoding, input: HTMLInputElement): void {
    if (!input.reportValidity()) return;
    const decoding = { ...settings.decoding, [key]: input.valueAsNumber };
    if (input.value === '') delete decoding[key];
    change({ decoding });
  }
</script>

{#each DECODING_KEYS as key (key)}
  {const { hint, max } = $derived(DECODING_FIELDS[key])}
  <Field label={decodingLabel(key)}>
    <input
      type="number"
      title={hint}
      {max}
      min={max ? 1 : 0.001}
      step={max ? 1 : 'any'}
      placeholder={usual(key)}
      value={settings.decoding?.[key] ?? ''}
      onchange={({ currentTarget }) => set(key, currentTarget)}
    />
  </Field>
{/each}
