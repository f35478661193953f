<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import Plus from '@lucide/svelte/icons/plus';
  import { actionItem, handleActions } from '../app/actions';
  import { bridge } from '../bridge';
  import { dialogs } from '../design/dialogs.svelte';
  import { isTyping } from '../design/keys';
  import Menu from '../design/Menu.svelte';
  import { importPicked } from './importing';
  import PathDialog from './PathDialog.svelte';
  import TextDialog from './TextDialog.svelte';

  let { disabled }: { disabled: boolean } = $props();

  handleActions({
    'import-files': async () => importPicked(await bridge.pick('files')),
    'import-folder': async () => importPicked(await bridge.pick('folder')),
    'import-path': () => dialogs.open(PathDialog, {}),
    'import-text': () => dialogs.open(TextDialog, {}),
  });

  const items = [
    actionItem('import-files', FileText),
    actionItem('import-folder', FolderOpen),
    actionItem('import-path', HardDrive),
    actionItem('import-text', ClipboardPaste),
  ];

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || isTyping(event) || dialogs.current) return;
    event.preventDefault();
    dialogs.open(TextDialog, { text });
  }
</script>

<svelte:window {onpaste} />

<Menu icon={Plus} kind="primary" groups={[items]} {disabled}>Import</Menu>
