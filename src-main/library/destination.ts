import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Library } from './connection';
import { DATABASE_FILE } from './database';

/** Exports and backups are renamed into place, which would destroy a device or the open database. */
export async function checkDestination(library: Library, path: string): Promise<void> {
  const status = await stat(path).catch(() => undefined);
  if (status && !status.isFile()) throw new Error('it is not a regular file');
  const real = status ? await realpath(path) : join(await realpath(dirname(path)), basename(path));
  if (real.startsWith(join(await realpath(library.directory), DATABASE_FILE))) {
    throw new Error('that is the library’s own database');
  }
}
