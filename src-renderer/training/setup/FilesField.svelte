<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import X from '@lucide/svelte/icons/x';
  import { fileName } from '../../app/format';
  import Button from '../../design/Button.svelte';
  import Spinner from '../../design/Spinner.svelte';
  import { chooseFiles, type Chosen, type FileQuestion } from '../files';
  import Section from '../Section.svelte';

  interface Props {
    question: Omit<FileQuestion, 'action'>;
    hint: string;
    chosen?: Chosen;
  }

  let { question, hint, chosen = $bindable() }: Props = $props();
  let busy = $state(false);

  function replace(next?: Chosen): void {
    chosen?.release();
    chosen = next;
  }

  async function choose(): Promise<void> {
    busy = true;
    const next = await chooseFiles({ ...question, action: 'Choose' }).finally(() => (busy = false));
    if (next.paths.length > 0) replace(next);
  }
</script>

<Section title={question.title} {hint}>
  <div class="row">
    <Button icon={FolderOpen} onclick={choose}>Choose…</Button>
    {#if busy}<Spinner />{/if}
    {#if chosen}
      <bdi class="truncate">{chosen.paths.map(fileName).join(', ')}</bdi>
      <Button icon={X} label="Clear" onclick={() => replace()} />
    {/if}
  </div>
</Section>
