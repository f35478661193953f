/** What can be done to collections and tags. */
import type { Collection } from '#shared/library';
import { call } from '../bridge';
import Dialog from '../design/Dialog.svelte';
import { dialogs } from '../design/dialogs.svelte';
import { library } from './library.svelte';
import NameDialog from './NameDialog.svelte';

export function askNewCollection(then: (collection: Collection) => Promise<void>): void {
  void dialogs.open(NameDialog, {
    title: 'New collection',
    action: 'Create',
    onsubmit: async (name) => then(await call('createCollection', { name })),
  });
}

export function createCollection(): void {
  askNewCollection(async ({ id }) => {
    library.place = { collectionId: id };
    await library.refresh();
  });
}

export function renameCollection({ id, name }: Collection): void {
  void dialogs.open(NameDialog, {
    title: 'Rename collection',
    action: 'Rename',
    name,
    onsubmit: (name) => call('renameCollection', { id, name }),
  });
}

export function renameTag(name: string): void {
  void dialogs.open(NameDialog, {
    title: 'Rename tag',
    action: 'Rename',
    name,
    async onsubmit(to) {
      await call('renameTag', { name, to });
      library.place = { tag: to.trim() };
      await library.refresh();
    },
  });
}

export function askDelete(
  noun: string,
  name: string,
  onsubmit: () => unknown,
  description = 'Its documents stay in the library.',
): void {
  void dialogs.open(Dialog, {
    title: `Delete the ${noun} “${name}”?`,
    description,
    action: `Delete ${noun}`,
    danger: true,
    onsubmit,
  });
}

export function deleteCollection({ id, name }: Collection): void {
  askDelete('collection', name, () => call('deleteCollection', { id }));
}

export function deleteTag(name: string): void {
  askDelete('tag', name, () => call('deleteTag', { name }));
}
