/** The libraries that the user has switched between, the latest first. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { defaultLibrary } from '../engine/location';

const MOST_KEPT = 8;

const listFile = (): string => join(envPaths('pith', { suffix: '' }).config, 'recent-libraries.json');

export const holdsLibrary = (directory: string): boolean => existsSync(join(directory, 'library.sqlite'));

function readList(): string[] {
  try {
    return JSON.parse(readFileSync(listFile(), 'utf8')).map(String);
  } catch {
    return [];
  }
}

/** Leaves out, without forgetting, those that are not there now, as on a drive that is unplugged. */
export function recentLibraries(): string[] {
  return readList().filter(holdsLibrary);
}

/** The library that the window opens unless it is given one: PITH_LIBRARY, the one last chosen, or the app's own. */
export function startingLibrary(): string {
  return (!process.env.PITH_LIBRARY && recentLibraries()[0]) || defaultLibrary();
}

export function rememberLibraries(...latest: string[]): void {
  const list = [...new Set([...latest, ...readList()])].slice(0, MOST_KEPT);
  try {
    mkdirSync(dirname(listFile()), { recursive: true, mode: 0o700 });
    writeFileSync(listFile(), JSON.stringify(list), { mode: 0o600 });
  } catch {
    // A home folder that cannot be written must not keep a library elsewhere from opening.
  }
}
