<!-- @component How to read files of which there is no preview. -->
<script lang="ts">
  import type { ReadOptions } from '#shared/formats';
  import Field from '../design/Field.svelte';
  import EncodingField from './EncodingField.svelte';

  let { options = $bindable() }: { options: ReadOptions } = $props();
</script>

<div class="fields">
  <Field label="Text column" hint="For CSV, TSV and JSONL">
    <input
      oninput={({ currentTarget }) => (options.field = currentTarget.value.trim() || undefined)}
      placeholder="text"
    />
  </Field>
  <EncodingField bind:value={options.encoding} />
</div>
