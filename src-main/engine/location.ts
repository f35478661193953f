import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder of the app's own library. */
export function defaultLibrary(): string {
  const chosen = process.env.PITH_LIBRARY;
  // A folder of its own, since on macOS Electron keeps its caches in the data folder too.
  return chosen ? resolve(chosen) : join(envPaths('pith', { suffix: '' }).data, 'library');
}
