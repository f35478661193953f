import { resolve } from 'node:path';
import type { BackupContents } from '#shared/library';
import { restoreBackup } from '../../engine/engine';
import { counted, note, printJson } from '../output';
import { directoryOf, withLibrary, type LibraryFlags } from './session';

async function report(
  verb: string,
  path: string,
  contents: BackupContents,
  { json }: LibraryFlags,
): Promise<void> {
  if (json) await printJson({ path, ...contents });
  else
    note(
      `${verb} ${counted(contents.documents, 'document')} and ${counted(contents.files, 'model file')} to ${path}`,
    );
}

export function backUp(file: string, flags: LibraryFlags): Promise<void> {
  const path = resolve(file);
  return withLibrary(flags, async ({ call }) =>
    report('Backed up', path, await call('backUp', { path }), flags),
  );
}

export async function restore(file: string, flags: LibraryFlags): Promise<void> {
  const directory = directoryOf(flags);
  await report('Restored', directory, await restoreBackup(resolve(file), directory), flags);
}
