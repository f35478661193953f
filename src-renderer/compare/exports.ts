import type { Exportable } from '#shared/calls/files';
import type { MenuItem } from '../design/Menu.svelte';
import { exportFile } from '../exporting/exporting';

export const exportItem = (label: string, what: Exportable, name: string): MenuItem => ({
  label,
  run: () => exportFile(what, `${name} ${what.kind}`),
});
