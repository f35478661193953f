/** Where a library keeps what is not in its database. */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Library } from './connection';
import { hasLeft, type Presence } from './presence';

export const MODELS_FOLDER = 'models';
export const RUNS_FOLDER = 'runs';
const SCRATCH_FOLDER = 'scratch';

export const modelPath = ({ directory }: Library, fingerprint: string): string =>
  join(directory, MODELS_FOLDER, `${fingerprint}.pith`);

export const runFolder = ({ directory }: Library, id: number): string =>
  join(directory, RUNS_FOLDER, String(id));

/** The parts of a run's folder. */
export const corpusIn = (folder: string): string => join(folder, 'corpus');
export const inputsIn = (folder: string): string => join(folder, 'inputs');
export const modelIn = (folder: string): string => join(folder, 'model.pith');
export const checkpointIn = (folder: string, step: number): string => join(folder, `${step}.checkpoint`);

export const makeFolder = (path: string): void => void mkdirSync(path, { recursive: true, mode: 0o700 });
export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
export const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** Lends an empty folder inside the library, where private text may be put and from where files can be renamed. */
export async function withScratch<T>(
  { library, presence }: { library: Library; presence: Presence },
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = join(library.directory, SCRATCH_FOLDER, presence.name(), randomUUID());
  makeFolder(folder);
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Removes what engines that have ended left there. */
export function clearScratch(library: Library): void {
  const folder = join(library.directory, SCRATCH_FOLDER);
  for (const name of namesIn(folder)) if (hasLeft(library, name)) remove(join(folder, name));
}
