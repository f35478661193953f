<script lang="ts">
  import { call } from '../bridge';
  import Dialog from '../design/Dialog.svelte';
  import { libraries } from './libraries.svelte';
  import PathField from './PathField.svelte';
  import { BACKUP_FILES, inHome } from './paths';

  let path = $state('');
  let directory = $state(inHome('Restored library'));

  async function submit(): Promise<void> {
    await call('restoreBackup', { path, directory });
    await libraries.open(directory);
  }
</script>

<Dialog
  title="Restore a backup"
  description="It becomes a library of its own, and is opened. The present library stays as it is."
  action="Restore"
  onsubmit={submit}
>
  <PathField
    label="Backup file"
    bind:path
    browse={{ kind: 'files', title: 'Choose a backup', action: 'Choose', filter: BACKUP_FILES }}
  />
  <PathField
    label="New folder"
    bind:path={directory}
    browse={{ kind: 'new', title: 'Name the new folder', action: 'Choose', suggestion: directory }}
  />
</Dialog>
