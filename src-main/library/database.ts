/** Opens a library's database, and explains what can go wrong with it. */
import { accessSync, constants, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { PithError, toFailure, type Failure } from '#shared/errors';
import { explainWriteError } from '../disk';
import { wrap, type Library } from './connection';
import { MIGRATIONS } from './migrations';

export const DATABASE_FILE = 'library.sqlite';
const APPLICATION_ID = 0x50697468; // "Pith"
export const BUSY_TIMEOUT_MS = 60_000;
const CACHE_KILOBYTES = 64_000;
/** Checking a larger file whole would hold up every start; there, damage is found when it is met. */
const CHECKED_BYTES = 32 * 2 ** 20;
const DAMAGED = 'its database is damaged. Restore a backup into another folder';

/** Opens the library in `directory`, creating or upgrading it as needed. One that is refused is not changed. */
export function openLibrary(directory: string): Library {
  const path = join(directory, DATABASE_FILE);
  let database: Database.Database | undefined;
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    accessSync(directory, constants.W_OK);
    createPrivateFile(path);
    accessSync(path, constants.R_OK | constants.W_OK);
    database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    const library = wrap(database, directory);
    const version = library.read(() => checkVersion(library));
    if (statSync(path).size <= CHECKED_BYTES) checkIntegrity(library);
    useLog(database);
    database.pragma('synchronous = FULL');
    database.pragma('secure_delete = ON');
    database.pragma('temp_store = MEMORY');
    database.pragma(`cache_size = -${CACHE_KILOBYTES}`);
    if (version < MIGRATIONS.length) migrate(library);
    return library;
  } catch (cause) {
    database?.close();
    const message = `The library in ${directory} cannot be opened: ${explain(cause)}`;
    throw new PithError('library-unusable', message, { cause });
  }
}

/** A second connection, for reading, to a library that is open. */
export function readLibrary(directory: string): Library {
  return wrap(
    new Database(join(directory, DATABASE_FILE), { readonly: true, timeout: BUSY_TIMEOUT_MS }),
    directory,
  );
}

/** Like `toFailure`, but SQLite's errors are blamed on the library. Once it shows damage, it is only read. */
export function toLibraryFailure(library: Library, error: unknown): Failure {
  if (!(error instanceof Database.SqliteError)) return toFailure(error);
  if (isDamage(error)) library.database.pragma('query_only = ON');
  const cause = library.database.pragma('query_only', { simple: true }) ? DAMAGED : explain(error);
  return { code: 'library-unusable', message: `The library in ${library.directory} failed: ${cause}` };
}

function isDamage(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

export function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

function explain(error: unknown): string {
  if (isDamage(error)) return DAMAGED;
  return isBusy(error) ? 'another program is keeping it locked' : explainWriteError(error);
}

/** SQLite gives its log and shared memory the same permissions. */
export function createPrivateFile(path: string): void {
  try {
    // An existing file must not be opened here: closing it would drop this process's locks on it.
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

export function checkVersion(library: Library): number {
  const version = library.value<number>('PRAGMA user_version') ?? 0;
  const isEmpty = !library.value('SELECT 1 FROM sqlite_schema');
  if (!isEmpty && library.value('PRAGMA application_id') !== APPLICATION_ID) {
    throw new Error('its database belongs to another program');
  }
  if (version > MIGRATIONS.length) {
    throw new Error(
      `a newer version of Pith wrote it (format ${version}; this one reads ${MIGRATIONS.length}). Update Pith`,
    );
  }
  return version;
}

export function checkIntegrity(library: Library): void {
  const finding = library.value<string>('PRAGMA quick_check(1)')!;
  if (finding !== 'ok') throw new Database.SqliteError(finding, 'SQLITE_CORRUPT');
}

/** When two processes make this switch at once, SQLite refuses one without waiting. */
function useLog(database: Database.Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return void database.pragma('journal_mode = WAL');
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
    }
  }
}

function migrate(library: Library): void {
  const { database } = library;
  library.write(() => {
    // Checked again under the lock: another process may have migrated meanwhile.
    for (const migration of MIGRATIONS.slice(checkVersion(library))) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
}
