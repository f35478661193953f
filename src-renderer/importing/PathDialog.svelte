<script lang="ts">
  import { hasRows, type ReadOptions } from '#shared/formats';
  import Dialog from '../design/Dialog.svelte';
  import PathField from '../storage/PathField.svelte';
  import { importPaths } from './importing';
  import ReadFields from './ReadFields.svelte';

  let path = $state('');
  let options = $state<ReadOptions>({});
</script>

<Dialog
  title="Import from a path"
  action={hasRows(path) ? 'Choose columns' : 'Import'}
  onsubmit={() => importPaths([path], options)}
>
  <PathField label="File or folder" bind:path />
  <ReadFields bind:options />
</Dialog>
