import type { Selection } from '#shared/contract';
import { count } from '../app/format';
import { notices, type Notice } from '../app/notices.svelte';
import { call } from '../bridge';
import Dialog from '../design/Dialog.svelte';
import { dialogs } from '../design/dialogs.svelte';
import { library } from './library.svelte';

/** The moves to the trash that can be undone, the latest last. */
let moves: { ids: number[]; notice: Notice }[] = [];

export async function trashSelected(): Promise<void> {
  const { selection } = library;
  if (selection.size === 0) return;
  if (library.place.trash) return eraseSelected();
  const { ids } = await call('trashDocuments', { selection: selection.request });
  if (ids.length === 0) return;
  const text = `${count(ids.length, 'document')} moved to the trash`;
  const move = {
    ids,
    notice: notices.tell(text, { label: 'Undo', run: (): Promise<void> => undoTrash(move) }),
  };
  moves.push(move);
  await selection.selectSuccessor();
}

export async function undoTrash(move = moves.at(-1)): Promise<void> {
  if (!move) return;
  moves = moves.filter((other) => other !== move);
  notices.dismiss(move.notice);
  await restore({ ids: move.ids });
}

export function restoreSelected(): Promise<void> {
  return restore(library.selection.request);
}

async function restore(selection: Selection): Promise<void> {
  const { ids } = await call('restoreDocuments', { selection });
  notices.tell(`${count(ids.length, 'document')} restored`);
  if (library.place.trash) return library.selection.selectSuccessor();
  if (ids.length === 1) library.selection.set(ids);
  await library.refresh();
}

export function eraseSelected(): void {
  askErase(library.selection.size, library.selection.request);
}

export function emptyTrash(): void {
  askErase(library.trashed);
}

function askErase(size: number, selection?: Selection): void {
  void dialogs.open(Dialog, {
    title: `Erase ${count(size, 'document')} for good?`,
    description:
      'The text and summaries are wiped from the library’s files. This cannot be undone. Your original files and backups are not touched.',
    action: 'Erase',
    danger: true,
    async onsubmit() {
      await call('emptyTrash', { selection });
      for (const { notice } of moves.splice(0)) notices.dismiss(notice);
      await library.selection.selectSuccessor();
    },
  });
}
