/** The user's files that a run trains from, and its own copies of them. */
import { constants, createReadStream, createWriteStream } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { PithError } from '#shared/errors';
import type { Setup } from '#shared/runs';
import { inputsIn, makeFolder } from '../../library/folders';

const BERT_FILES = ['config.json', 'vocab.txt', 'model.safetensors'];
/** No larger file could be read. */
const LARGEST_BYTES = 2 ** 31 - 1;

export function originalsOf(setup: Setup): string[] {
  if (setup.kind === 'semantic-units') return [];
  return setup.kind === 'orderbert'
    ? [setup.base]
    : [...setup.treebanks, ...(setup.heldOut ? [setup.heldOut] : [])];
}

/** In the order of `originalsOf`. They keep their names, which say whether they are gzipped. */
export const copiesOf = (setup: Setup, folder: string): string[] =>
  originalsOf(setup).map((path, i) => join(inputsIn(folder), `${i}-${basename(path)}`));

/** The copy is readable by its owner alone. */
export async function copyIn(from: string, to: string): Promise<void> {
  const status = await stat(from).catch(() => undefined);
  if (!status) throw new PithError('missing-file', `${from}: no such file.`);
  if (status.size > LARGEST_BYTES) throw new PithError('too-large', `${from}: it is larger than 2 GB.`);
  const readable = await access(from, constants.R_OK).then(status.isFile.bind(status), () => false);
  if (!readable) throw new PithError('unreadable-file', `${from}: not a file that can be read.`);
  makeFolder(dirname(to));
  await pipeline(createReadStream(from), createWriteStream(to, { mode: 0o600, flush: true }));
}

export async function copyInputs(setup: Setup, folder: string): Promise<void> {
  const copies = copiesOf(setup, folder);
  for (const [i, path] of originalsOf(setup).entries()) {
    if (setup.kind !== 'orderbert') await copyIn(path, copies[i]);
    else for (const name of BERT_FILES) await copyIn(join(path, name), join(copies[i], name));
  }
}

/** A message about a copy, as one about the file that the user chose. */
export function nameOriginals(message: string, setup: Setup, folder: string): string {
  const copies = copiesOf(setup, folder);
  return originalsOf(setup).reduce((text, path, i) => text.replaceAll(copies[i], () => path), message);
}
