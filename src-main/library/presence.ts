/**
 * Which engines are using a library. Each holds a lock on a file of its own, which the system releases the
 * moment the process ends, however it ends. Unlike a heartbeat, that is never late and survives sleep.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import type { Library } from './connection';

export interface Presence {
  /** The first call announces this engine. */
  name(): string;
  isAnnounced(): boolean;
  leave(): void;
}

const lockPath = (library: Library, name: string): string =>
  join(library.directory, 'engines', basename(name));

function lock(path: string): Database.Database | undefined {
  const file = new Database(path, { timeout: 0 });
  try {
    file.pragma('journal_mode = MEMORY');
    return file.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    file.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

/** A new file may not be locked yet, so only older ones are tried. */
function clearStale(library: Library, folder: string): void {
  for (const name of readdirSync(folder)) {
    const made = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (made < Date.now() - 60_000) hasLeft(library, name);
  }
}

export function createPresence(library: Library): Presence {
  const name = randomUUID();
  const path = lockPath(library, name);
  let held: Database.Database | undefined;
  return {
    name() {
      if (held) return name;
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      clearStale(library, dirname(path));
      writeFileSync(path, '', { mode: 0o600 });
      held = lock(path);
      return name;
    },
    isAnnounced: () => held !== undefined,
    leave() {
      if (!held) return;
      held.close();
      rmSync(path, { force: true });
    },
  };
}

/** Whether that engine has ended. If so, its file is cleared away. */
export function hasLeft(library: Library, name: string): boolean {
  const path = lockPath(library, name);
  if (!existsSync(path)) return true;
  const held = lock(path);
  if (!held) return false;
  held.close();
  rmSync(path, { force: true });
  return true;
}
