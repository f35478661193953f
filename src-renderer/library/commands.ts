/** What can be done to the selected or the listed documents, with the questions that each asks first. */
import type { Selection } from '#shared/contract';
import type { Collection } from '#shared/library';
import { count } from '../app/format';
import { notices } from '../app/notices.svelte';
import { call } from '../bridge';
import { dialogs } from '../design/dialogs.svelte';
import ExportDialog from '../exporting/ExportDialog.svelte';
import { library } from './library.svelte';
import NameDialog from './NameDialog.svelte';
import { askNewCollection } from './places';
import SummarizeDialog from './SummarizeDialog.svelte';

export async function addSelectedTo({ id, name }: Collection): Promise<void> {
  const { request, size } = library.selection;
  await call('addToCollection', { collectionId: id, selection: request });
  notices.tell(`${count(size, 'document')} added to ${name}`);
}

export function addSelectedToNew(): void {
  askNewCollection(addSelectedTo);
}

export async function removeSelectedFrom({ id, name }: Collection): Promise<void> {
  const { request, size } = library.selection;
  await call('removeFromCollection', { collectionId: id, selection: request });
  notices.tell(`${count(size, 'document')} removed from ${name}`);
  if (id === library.place.collectionId) await library.selection.selectSuccessor();
}

export function renameDocument({ id, title }: { id: number; title: string }): void {
  void dialogs.open(NameDialog, {
    title: 'Rename document',
    action: 'Rename',
    name: title,
    longest: 300,
    onsubmit: (title) => call('renameDocument', { id, title }),
  });
}

export function askSummarize(selection: Selection, size: number): void {
  if (size > 0 && !library.place.trash) void dialogs.open(SummarizeDialog, { selection, size });
}

export function askExport(selection: Selection, size: number, title = library.placeName ?? 'Briefing'): void {
  const briefing = { selection, sort: library.listing.sort };
  if (size > 0) void dialogs.open(ExportDialog, { briefing, size, title: title.slice(0, 200) });
}
