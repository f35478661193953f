import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import type { Library } from './connection';
import { DATABASE_FILE } from './database';
import { MODELS_FOLDER, RUNS_FOLDER } from './folders';

/** Exports and backups are renamed into place, which would destroy a device or the open database. */
export async function checkDestination(library: Library, path: string): Promise<void> {
  const status = await stat(path).catch(() => undefined);
  if (status && !status.isFile()) throw new Error('it is not a regular file');
  const real = status ? await realpath(path) : join(await realpath(dirname(path)), basename(path));
  const own = await realpath(library.directory);
  if (real.startsWith(join(own, DATABASE_FILE))) throw new Error('that is the library’s own database');
  if ([MODELS_FOLDER, RUNS_FOLDER].some((folder) => real.startsWith(join(own, folder) + sep)))
    throw new Error('that folder belongs to the library');
}
