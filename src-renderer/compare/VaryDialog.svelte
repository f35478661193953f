<script lang="ts">
  import type { Decoding, Settings } from '#shared/summary';
  import Dialog from '../design/Dialog.svelte';
  import Field from '../design/Field.svelte';
  import { DECODING_FIELDS, DECODING_KEYS, decodingLabel } from '../reader/methods';
  import ModelSelect from '../reader/ModelSelect.svelte';
  import { variations } from './contenders';

  const SUGGESTED: Record<keyof Decoding, string> = {
    keptTokens: '100, 200, 300',
    lambda: '10, 100, 1000',
    topK: '1, 5, 20',
    cutAt: '30, 50, 80',
    rounds: '1, 2',
  };

  let { add }: { add: (settings: Settings[]) => void } = $props();
  let model = $state<string>();
  let key = $state<keyof Decoding>('rounds');
  let values = $derived(SUGGESTED[key]);
</script>

<Dialog
  title="Vary an inference setting"
  description="Adds one model in paper mode, once for each value. Nothing is trained."
  action="Add"
  onsubmit={() => add(variations(model, key, values))}
>
  <Field label="Model"><ModelSelect {model} onchange={(picked) => (model = picked)} /></Field>
  <Field label="Setting" hint="{DECODING_FIELDS[key].hint}.">
    <select bind:value={key}>
      {#each DECODING_KEYS as each (each)}<option value={each}>{decodingLabel(each)}</option>{/each}
    </select>
  </Field>
  <Field label="Values"><input bind:value={values} required maxlength="500" /></Field>
</Dialog>
