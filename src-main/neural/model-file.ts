/**
 * Models and checkpoints are safetensors files: numbers and JSON, never code. The metadata says what kind of
 * file it is, in which version of that kind's format, and holds a SHA-256 of everything else.
 */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { PithError } from '#shared/errors';
import { bytesOf, floats, mapValues, type Weights } from './values';

export interface FileKind {
  /** As a message would name it, such as "parser". */
  name: string;
  version: number;
}

export interface ModelFile<Details> {
  details: Details;
  weights: Weights;
}

interface Entry {
  dtype: 'F32';
  shape: number[];
  data_offsets: [number, number];
}

interface Header {
  __metadata__?: { pith?: string; version?: string; details?: string; sha256?: string };
}

const LENGTH_BYTES = 8;

function digest(details: string, entries: object, data: Uint8Array[]): string {
  const hash = createHash('sha256').update(details).update(JSON.stringify(entries));
  for (const part of data) hash.update(part);
  return hash.digest('hex');
}

/** Replaces the file in one step, so that a crash leaves the old one whole. Only its owner can read it. */
export async function writeModelFile(
  path: string,
  kind: FileKind,
  { details, weights }: ModelFile<unknown>,
): Promise<void> {
  let offset = 0;
  const entries = mapValues(weights, ({ shape, data }): Entry => ({
    dtype: 'F32',
    shape,
    data_offsets: [offset, (offset += data.byteLength)],
  }));
  const data = Object.values(weights).map((value) => bytesOf(value.data));
  const json = JSON.stringify(details);
  const metadata = {
    pith: kind.name,
    version: String(kind.version),
    details: json,
    sha256: digest(json, entries, data),
  };
  const header = Buffer.from(JSON.stringify({ __metadata__: metadata, ...entries }));
  const padding = Buffer.alloc(-header.length & 7, ' ');
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(header.length + padding.length));

  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, Buffer.concat([length, header, padding, ...data]), { mode: 0o600 }).catch(
    (cause) => {
      throw new PithError('unreadable-file', `${path}: cannot be written (${cause.code}).`, { cause });
    },
  );
}

function splitFile(file: Buffer): { header: Header; data: Buffer } | undefined {
  try {
    const end = LENGTH_BYTES + Number(file.readBigUInt64LE(0));
    return { header: { ...JSON.parse(file.toString('utf8', LENGTH_BYTES, end)) }, data: file.subarray(end) };
  } catch {
    return undefined;
  }
}

/** `fingerprint` identifies the contents. The caller checks that `details` and the weights' shapes make sense. */
export async function readModelFile(
  path: string,
  kind: FileKind,
): Promise<ModelFile<unknown> & { fingerprint: string }> {
  const refuse = (reason: string): PithError => new PithError('invalid-model', `${path}: ${reason}.`);
  const file = await readFile(path).catch((cause) => {
    if (cause.code === 'ENOENT') throw new PithError('missing-file', `${path}: no such file.`, { cause });
    throw refuse(`cannot be read (${cause.code})`);
  });
  const parts = splitFile(file);
  const { __metadata__: metadata, ...entries } = parts?.header ?? {};
  if (!parts || !metadata?.pith) throw refuse(`not a Pith ${kind.name}, or its start is damaged`);
  if (metadata.pith !== kind.name) throw refuse(`this is a ${metadata.pith}, not a ${kind.name}`);
  if (Number(metadata.version) > kind.version)
    throw refuse(`this ${kind.name} needs a newer version of Pith`);
  const { details = '', sha256 } = metadata;
  if (sha256 !== digest(details, entries, [parts.data]))
    throw refuse('damaged: it does not match its checksum');

  const weights = mapValues(entries as Record<string, Entry>, ({ shape, data_offsets: [start, end] }) => {
    const value = floats(shape);
    bytesOf(value.data).set(parts.data.subarray(start, end));
    return value;
  });
  return { details: JSON.parse(details), weights, fingerprint: sha256.slice(0, 12) };
}
