import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { PithError, toFailure, type Failure } from '#shared/errors';
import { MIGRATIONS } from './migrations';

const APPLICATION_ID = 0x50697468; // "Pith"
const BUSY_TIMEOUT_MS = 30_000;

/** One connection to a library. Statements are prepared once, and values are always bound. */
export interface Library {
  directory: string;
  row<T>(sql: string, ...values: unknown[]): T | undefined;
  rows<T>(sql: string, ...values: unknown[]): T[];
  /** The first column of the first row, and of every row. */
  value<T>(sql: string, ...values: unknown[]): T | undefined;
  values<T>(sql: string, ...values: unknown[]): T[];
  run(sql: string, ...values: unknown[]): { changes: number; id: number };
  /** Runs `work` on one snapshot. */
  read<T>(work: () => T): T;
  /** Runs `work` all or nothing, after any other process's write. */
  write<T>(work: () => T): T;
  close(): void;
}

/** Opens the library in `directory`, creating or upgrading it as needed. */
export function openLibrary(directory: string): Library {
  const path = join(directory, 'library.sqlite');
  let database: Database.Database | undefined;
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    createPrivateFile(path);
    database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    const library = wrap(database, directory);
    const version = library.read(() => checkVersion(library));
    database.pragma('journal_mode = WAL');
    database.pragma('secure_delete = ON');
    database.pragma('temp_store = MEMORY');
    if (version < MIGRATIONS.length) migrate(database, library);
    return library;
  } catch (cause) {
    database?.close();
    const message = `The library in ${directory} cannot be opened: ${toFailure(cause).message}`;
    throw new PithError('library-unusable', message, { cause });
  }
}

/** Like `toFailure`, but a full disk or a damaged file is blamed on the library. */
export function toLibraryFailure(library: Library, error: unknown): Failure {
  if (!(error instanceof Database.SqliteError)) return toFailure(error);
  return {
    code: 'library-unusable',
    message: `The library in ${library.directory} failed: ${error.message}`,
  };
}

/** SQLite gives its log and shared memory the same permissions. */
function createPrivateFile(path: string): void {
  try {
    // An existing file must not be opened here: closing it would drop this process's locks on it.
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

function checkVersion(library: Library): number {
  const version = library.value<number>('PRAGMA user_version') ?? 0;
  if (
    library.value('SELECT 1 FROM sqlite_schema') &&
    library.value('PRAGMA application_id') !== APPLICATION_ID
  ) {
    throw new Error('its database belongs to another program');
  }
  if (version > MIGRATIONS.length) {
    throw new Error(
      `a newer version of Pith wrote it (format ${version}; this one reads ${MIGRATIONS.length})`,
    );
  }
  return version;
}

function migrate(database: Database.Database, library: Library): void {
  library.write(() => {
    // Checked again under the lock: another process may have migrated meanwhile.
    for (const migration of MIGRATIONS.slice(checkVersion(library))) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  });
}

function wrap(database: Database.Database, directory: string): Library {
  const statements = new Map<string, Database.Statement>();
  function prepare(sql: string): Database.Statement {
    if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
    return statements.get(sql)!;
  }
  const transaction = database.transaction((work: () => unknown) => work());
  return {
    directory,
    row: <T>(sql: string, ...values: unknown[]) =>
      prepare(sql)
        .pluck(false)
        .get(...values) as T | undefined,
    rows: <T>(sql: string, ...values: unknown[]) =>
      prepare(sql)
        .pluck(false)
        .all(...values) as T[],
    value: <T>(sql: string, ...values: unknown[]) =>
      prepare(sql)
        .pluck()
        .get(...values) as T | undefined,
    values: <T>(sql: string, ...values: unknown[]) =>
      prepare(sql)
        .pluck()
        .all(...values) as T[],
    run(sql, ...values) {
      const { changes, lastInsertRowid } = prepare(sql).run(...values);
      return { changes, id: Number(lastInsertRowid) };
    },
    read: <T>(work: () => T) => transaction.deferred(work) as T,
    write: <T>(work: () => T) => transaction.immediate(work) as T,
    close: () => void database.close(),
  };
}
