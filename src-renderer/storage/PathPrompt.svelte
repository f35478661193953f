<script lang="ts">
  import { untrack } from 'svelte';
  import type { PathQuestion } from '#shared/bridge';
  import Dialog from '../design/Dialog.svelte';
  import PathField from './PathField.svelte';

  let { question, onsubmit }: { question: PathQuestion; onsubmit: (path: string) => unknown } = $props();
  let path = $state(untrack(() => question.suggestion ?? ''));
</script>

<Dialog title={question.title} action={question.action} onsubmit={() => onsubmit(path)}>
  <PathField label="Path" bind:path />
</Dialog>
