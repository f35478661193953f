/**
 * Files from the browser. They wait inside the library's folder, so that an import continues after a restart,
 * and are deleted once no job needs them.
 */
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { unwrap } from '#shared/bridge';
import type { Engine } from '#shared/contract';
import { PithError } from '#shared/errors';
import { isActive } from '#shared/library';
import { libraryFailure } from '../../host/host';

/** A batch is named by a UUID, so that nothing of the user's in the same folder is taken for one. */
export const BATCH = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Marks a batch that its page has yet to import. */
const HELD = '.held';
/** A page that was closed never lets go of its batch. */
const LONGEST_HOLD_MS = 3_600_000;

async function uploadsFolder(engine: Engine): Promise<string> {
  return join(unwrap(await engine.call('getLibrary', {})).directory, 'uploads');
}

/** Stores one file of a batch, and returns the batch's folder. `path` has any folders picked with the file. */
export async function storeUpload(
  engine: Engine,
  batch: string,
  path: string,
  content: Readable,
): Promise<string> {
  const parts = path.split('/');
  if (parts.some((part) => /^\.{0,2}$|[\\\0]/.test(part)) || path === HELD) {
    throw new PithError('invalid-request', `"${path}" is not a usable file name.`);
  }
  // Nothing is written into a library that cannot be opened.
  const failure = await libraryFailure(engine);
  if (failure) throw new PithError(failure.code, failure.message);
  const folder = join(await uploadsFolder(engine), batch);
  const file = join(folder, ...parts);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, HELD), '', { mode: 0o600 });
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await pipeline(content, createWriteStream(file, { flags: 'wx', mode: 0o600 })).catch(async (error) => {
    if (error.code === 'EEXIST') throw new PithError('name-taken', 'Another of the files has the same name.');
    await rm(file, { force: true });
    throw error;
  });
  return folder;
}

export async function releaseBatch(engine: Engine, batch: string): Promise<void> {
  await rm(join(await uploadsFolder(engine), batch, HELD), { force: true });
  await sweepUploads(engine);
}

export async function sweepUploads(engine: Engine): Promise<void> {
  const root = await uploadsFolder(engine);
  // Listed before the jobs are, so that a batch which is imported meanwhile is not among them.
  const free: string[] = [];
  for (const batch of await readdir(root).catch(() => [])) {
    if (BATCH.test(batch) && !(await isHeld(join(root, batch)))) free.push(join(root, batch));
  }
  const failed = free.length > 0 ? await failedNames(engine) : undefined;
  if (failed === undefined || root !== (await uploadsFolder(engine))) return;
  for (const folder of free) await prune(folder, failed);
}

async function isHeld(folder: string): Promise<boolean> {
  const mark = await stat(join(folder, HELD)).catch(() => undefined);
  return mark !== undefined && Date.now() - mark.mtimeMs < LONGEST_HOLD_MS;
}

/** The names in the failures that can still be retried, or undefined while an import may need any file. */
async function failedNames(engine: Engine): Promise<string | undefined> {
  const imports = unwrap(await engine.call('listJobs', {})).filter(({ kind }) => kind === 'import');
  if (imports.some(isActive)) return undefined;
  const names = new Set<string>();
  for (const { id } of imports.filter(({ failed }) => failed > 0)) {
    for (const { name } of unwrap(await engine.call('listJobFailures', { id }))) names.add(name);
  }
  return [...names].join('\n');
}

/** Deletes what is under a path, apart from failed files. Returns whether any was kept. */
async function prune(path: string, failed: string): Promise<boolean> {
  const names = await readdir(path).catch(() => undefined);
  let kept = !names && failed.includes(basename(path));
  for (const name of names ?? []) kept = (await prune(join(path, name), failed)) || kept;
  if (!kept) await rm(path, { recursive: true, force: true });
  return kept;
}
