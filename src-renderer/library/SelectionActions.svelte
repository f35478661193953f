<!-- @component The buttons that tag, file away or trash the selected documents. -->
<script lang="ts">
  import FolderMinus from '@lucide/svelte/icons/folder-minus';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import Plus from '@lucide/svelte/icons/plus';
  import Tag from '@lucide/svelte/icons/tag';
  import Trash from '@lucide/svelte/icons/trash';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { DocumentDetail } from '#shared/library';
  import { actionButton, handleActions } from '../app/actions';
  import Button from '../design/Button.svelte';
  import { dialogs } from '../design/dialogs.svelte';
  import Menu, { type MenuItem } from '../design/Menu.svelte';
  import { addSelectedTo, addSelectedToNew, removeSelectedFrom } from './commands';
  import { library } from './library.svelte';
  import TagDialog from './TagDialog.svelte';
  import { eraseSelected, restoreSelected, trashSelected } from './trash';

  /** Given when one document is selected, whose collections and tags can then be ticked and unticked. */
  let { document }: { document?: DocumentDetail } = $props();

  const { collection, selection } = $derived(library);
  const groups: MenuItem[][] = $derived([
    library.collections.map((each) => {
      const checked = document?.collectionIds.includes(each.id);
      return { label: each.name, checked, run: () => (checked ? removeSelectedFrom : addSelectedTo)(each) };
    }),
    [{ label: 'New collection…', icon: Plus, run: addSelectedToNew }],
  ]);

  handleActions({
    tag: () =>
      dialogs.open(TagDialog, {
        selection: document ? { ids: [document.id] } : selection.request,
        size: selection.size,
        tags: document?.tags,
      }),
  });
</script>

{#if library.listing.scope.trash}
  <Button icon={Undo} onclick={restoreSelected}>Restore</Button>
  <Button icon={Trash} onclick={eraseSelected}>Erase…</Button>
{:else if document}
  <Button icon={Tag} label="Tags" {...actionButton('tag')} />
  <Menu icon={FolderPlus} label="Add to collection" {groups} />
  <Button icon={Trash} label="Move to the trash" onclick={trashSelected} />
{:else}
  <Button icon={Tag} {...actionButton('tag')}>Tags…</Button>
  <Menu icon={FolderPlus} {groups}>Add to collection</Menu>
  {#if collection}
    <Button icon={FolderMinus} onclick={() => removeSelectedFrom(collection)}>Remove from collection</Button>
  {/if}
  <Button icon={Trash} onclick={trashSelected}>Move to the trash</Button>
{/if}
