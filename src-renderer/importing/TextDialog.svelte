<script lang="ts">
  import { notices } from '../app/notices.svelte';
  import { call } from '../bridge';
  import Dialog from '../design/Dialog.svelte';
  import Field from '../design/Field.svelte';
  import { library } from '../library/library.svelte';

  let { text = '' }: { text?: string } = $props();
  let title = $state('');

  async function submit(): Promise<void> {
    const { collectionId } = library.place;
    const { id, duplicate } = await call('importText', {
      text,
      title: title.trim() || undefined,
      collectionId,
    });
    if (duplicate) notices.tell('The library already has this text.');
    await library.reveal(id);
  }
</script>

<Dialog title="Paste text" action="Add document" onsubmit={submit} wide>
  <Field label="Text"><textarea bind:value={text} rows="14" dir="auto" required></textarea></Field>
  <Field label="Title">
    <input bind:value={title} maxlength="200" dir="auto" placeholder="Optional" />
  </Field>
</Dialog>
