<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Database from '@lucide/svelte/icons/database';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { actionItem, handleActions } from '../app/actions';
  import { count, fileName } from '../app/format';
  import { notices } from '../app/notices.svelte';
  import { call } from '../bridge';
  import { dialogs } from '../design/dialogs.svelte';
  import Menu from '../design/Menu.svelte';
  import { libraries } from './libraries.svelte';
  import { BACKUP_FILES, inHome, withPath } from './paths';
  import RestoreDialog from './RestoreDialog.svelte';

  const current = $derived(libraries.known?.current ?? '');

  function backUp(): Promise<void> {
    // Swedish dates run from year to day, and so sort. The time keeps a day's backups apart.
    const now = new Date().toLocaleString('sv').replaceAll(':', '.');
    const suggestion = inHome(`${fileName(current)} ${now}.pithbackup`);
    return withPath(
      { kind: 'new', title: 'Back up the library', action: 'Back up', suggestion, filter: BACKUP_FILES },
      async (path) => {
        const working = notices.tell('Backing up…');
        const { documents } = await call('backUp', { path }).finally(() => notices.dismiss(working));
        notices.tell(`${count(documents, 'document')} backed up to ${fileName(path)}`);
      },
    );
  }

  handleActions({
    'new-library': () =>
      withPath(
        {
          kind: 'new',
          title: 'Name a folder for the new library',
          action: 'Create',
          suggestion: inHome('New library'),
        },
        (path) => libraries.open(path, { create: true }),
      ),
    'open-library': () =>
      withPath({ kind: 'folder', title: 'Open a library’s folder', action: 'Open' }, libraries.open),
    'back-up': backUp,
    restore: () => dialogs.open(RestoreDialog, {}),
  });

  const groups = $derived([
    [current, ...(libraries.known?.others ?? [])].map((directory) => ({
      label: fileName(directory),
      note: directory,
      checked: directory === current,
      run: () => directory === current || libraries.open(directory),
    })),
    [actionItem('new-library', Plus), actionItem('open-library', FolderOpen)],
    [actionItem('back-up', Archive), actionItem('restore', ArchiveRestore)],
  ]);
</script>

<Menu icon={Database} kind="quiet" aria-label="Libraries: {fileName(current)}" title={current} {groups}>
  <bdi class="truncate">{fileName(current)}</bdi>
</Menu>

<style>
  bdi {
    max-width: 10rem;
  }
</style>
