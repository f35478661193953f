/** What can be done to models. */
import type { Model } from '#shared/models';
import { notices } from '../../app/notices.svelte';
import { call } from '../../bridge';
import Dialog from '../../design/Dialog.svelte';
import { dialogs } from '../../design/dialogs.svelte';
import { exportFile } from '../../exporting/exporting';
import NameDialog from '../../library/NameDialog.svelte';
import { importEach } from '../files';

export function renameModel({ fingerprint, name }: Model): Promise<void> {
  return dialogs.open(NameDialog, {
    title: 'Rename model',
    action: 'Rename',
    name,
    onsubmit: (name) => call('renameModel', { fingerprint, name }),
  });
}

export function exportModel({ fingerprint, name }: Model): Promise<void> {
  return dialogs.open(Dialog, {
    title: `Export “${name}”?`,
    description:
      'A model can reveal its training text: it holds words from it, and can be led to repeat passages. Give the file only to people who may read those documents.',
    action: 'Export',
    onsubmit: () => exportFile({ kind: 'model', fingerprint }, name),
  });
}

export function deleteModel({ fingerprint, name }: Model): Promise<void> {
  return dialogs.open(Dialog, {
    title: `Delete the model “${name}”?`,
    description: 'Its file is erased. The summaries that it made stay.',
    action: 'Delete model',
    danger: true,
    onsubmit: () => call('deleteModel', { fingerprint }),
  });
}

export function importModels(): Promise<void> {
  const filter = { name: 'Pith models', extensions: ['pith'] };
  return importEach(
    { kind: 'files', title: 'Import a model', action: 'Import', many: true, filter },
    async (path) => {
      const { name } = await call('importModel', { path });
      notices.tell(`“${name}” is among the models`);
    },
  );
}
