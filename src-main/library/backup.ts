/** A backup is a copy of the database with one more table, which holds the files of `models/`. */
import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { appendFile, mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import Database from 'better-sqlite3';
import { PithError, toFailure } from '#shared/errors';
import type { BackupContents } from '#shared/library';
import { explainWriteError } from '../disk';
import { wrap, type Library } from './connection';
import { checkIntegrity, checkVersion, createPrivateFile, DATABASE_FILE, readLibrary } from './database';
import { checkDestination } from './destination';
import { countDocuments } from './documents';
import { MODELS_FOLDER } from './folders';
import { endAllRuns } from './runs';
import { scrub } from './trash';

const PIECE_BYTES = 8 * 2 ** 20;

/** The file appears whole and checked, or whatever was at `path` stays. */
export async function backUp(library: Library, path: string): Promise<BackupContents> {
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await checkDestination(library, path);
    await checkReplaceable(path);
    createPrivateFile(partial);
    await copyDatabase(readLibrary(library.directory), partial);
    const contents = await using(partial, async (copy) => {
      copy.database.pragma('journal_mode = DELETE');
      checkIntegrity(copy);
      endAllRuns(copy);
      scrub(copy);
      return { documents: countDocuments(copy), files: await packModels(library.directory, copy) };
    });
    await rename(partial, path);
    return { ...contents, bytes: (await stat(path)).size };
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => {});
    throw new PithError('unwritable-file', `No backup was written to ${path}: ${explainWriteError(cause)}`, {
      cause,
    });
  }
}

/** A slip of the hand must not cost the user a document. */
async function checkReplaceable(path: string): Promise<void> {
  if (!existsSync(path) || (await stat(path)).size === 0) return;
  try {
    openBackup(path).close();
  } catch (cause) {
    throw new Error('a file that is not an earlier backup is there', { cause });
  }
}

export async function restoreBackup(path: string, directory: string): Promise<BackupContents> {
  const source = openBackup(path, { check: true });
  const staging = join(directory, '.restoring');
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    if (
      [DATABASE_FILE, `${DATABASE_FILE}-wal`, MODELS_FOLDER].some((name) => existsSync(join(directory, name)))
    ) {
      throw new Error('it holds a library already. Choose a new or empty folder');
    }
    await rm(staging, { recursive: true, force: true });
    await mkdir(staging, { mode: 0o700 });
    const staged = join(staging, DATABASE_FILE);
    createPrivateFile(staged);
    await source.database.backup(staged);
    const contents = await using(staged, async (copy) => {
      const files = await unpackModels(copy, staging);
      return { documents: countDocuments(copy), files };
    });
    // The database goes last: until it is there, the folder is no library.
    if (contents.files > 0) await rename(join(staging, MODELS_FOLDER), join(directory, MODELS_FOLDER));
    await rename(staged, join(directory, DATABASE_FILE));
    return { ...contents, bytes: (await stat(path)).size };
  } catch (cause) {
    const message = `Nothing was restored to ${directory}: ${explainWriteError(cause)}`;
    throw new PithError('unwritable-file', message, { cause });
  } finally {
    source.close();
    await rm(staging, { recursive: true, force: true }).catch(() => {});
  }
}

function openBackup(path: string, { check = false } = {}): Library {
  if (!existsSync(path)) throw new PithError('missing-file', `${path}: No such file`);
  let database: Database.Database | undefined;
  try {
    database = new Database(path, { readonly: true });
    const backup = wrap(database, dirname(path));
    checkVersion(backup);
    backup.value('SELECT 1 FROM backup_files');
    if (check) checkIntegrity(backup);
    return backup;
  } catch (cause) {
    database?.close();
    const reason =
      cause instanceof Database.SqliteError
        ? 'it is damaged, or not a Pith backup'
        : toFailure(cause).message;
    throw new PithError('invalid-backup', `${path} cannot be restored: ${reason}`, { cause });
  }
}

async function using<T>(path: string, work: (copy: Library) => Promise<T>): Promise<T> {
  const copy = wrap(new Database(path), dirname(path));
  try {
    return await work(copy);
  } finally {
    copy.close();
  }
}

async function copyDatabase(source: Library, path: string): Promise<void> {
  try {
    // Held to one snapshot, the copy need not start again at each write of a running job.
    source.run('BEGIN');
    countDocuments(source);
    await source.database.backup(path);
  } finally {
    source.close();
  }
}

async function packModels(directory: string, backup: Library): Promise<number> {
  const folder = join(directory, MODELS_FOLDER);
  const names = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  let files = 0;
  backup.run('BEGIN');
  backup.run(
    'CREATE TABLE backup_files (id INTEGER PRIMARY KEY, name TEXT NOT NULL, piece BLOB NOT NULL) STRICT',
  );
  for (const name of names) {
    const path = join(folder, name);
    if (!(await stat(path)).isFile()) continue;
    const add = (piece: Buffer): unknown =>
      backup.run('INSERT INTO backup_files VALUES (NULL, ?, ?)', name.replaceAll(sep, '/'), piece);
    add(Buffer.alloc(0)); // Or an empty file would leave no row.
    for await (const piece of createReadStream(path, { highWaterMark: PIECE_BYTES })) add(piece);
    files++;
  }
  backup.run('COMMIT');
  return files;
}

async function unpackModels(copy: Library, directory: string): Promise<number> {
  const folder = join(directory, MODELS_FOLDER);
  const pieces = copy.rows<{ id: number; name: string }>('SELECT id, name FROM backup_files ORDER BY id');
  for (const { id, name } of pieces) {
    const path = join(folder, name);
    if (relative(folder, path).split(sep)[0] === '..')
      throw new Error('the backup names a file outside its library');
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const piece = copy.value<Buffer>('SELECT piece FROM backup_files WHERE id = ?', id)!;
    await appendFile(path, piece, { mode: 0o600, flush: true });
  }
  copy.database.pragma('secure_delete = ON');
  copy.run('DROP TABLE backup_files');
  return new Set(pieces.map(({ name }) => name)).size;
}
