<script lang="ts">
  import type { DocumentDetail } from '#shared/library';
  import { call } from '../../bridge';
  import Dialog from '../../design/Dialog.svelte';
  import Field from '../../design/Field.svelte';

  let { document, onsaved }: { document: DocumentDetail; onsaved: () => Promise<void> } = $props();
  let reference = $derived(document.reference ?? '');

  async function submit(): Promise<void> {
    await call('setReference', { id: document.id, reference });
    await onsaved();
  }
</script>

<Dialog
  title="Reference summary"
  description="It is kept with the document, and counts in comparisons of its collections. Empty the field to remove it."
  action="Save"
  onsubmit={submit}
  wide
>
  <Field label="Text"><textarea bind:value={reference} rows="12" dir="auto"></textarea></Field>
</Dialog>
