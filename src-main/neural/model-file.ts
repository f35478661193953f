/**
 * Models and checkpoints are safetensors files: numbers and JSON, never code. The metadata says what kind of
 * file it is, in which version of that kind's format, and holds a SHA-256 of everything else.
 */
import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { PithError } from '#shared/errors';
import { explainWriteError } from '../disk';
import { encodeSafetensors, floatsOf, layOutTensors, readSafetensors } from './safetensors';
import { floats, type Value, type Weights } from './values';

export interface FileKind {
  /** As a message would name it, such as "parser". */
  name: string;
  version: number;
  /** Its matrices are stored in 8 bits, with a scale for each row. */
  compact?: true;
}

export interface ModelFile<Details> {
  details: Details;
  weights: Weights;
}

const SCALES = ':scales';

function digest(details: string, entries: object, data: Uint8Array): string {
  return createHash('sha256').update(details).update(JSON.stringify(entries)).update(data).digest('hex');
}

function compact(weights: Weights): Record<string, Value<Float32Array | Int8Array>> {
  const stored: ReturnType<typeof compact> = { ...weights };
  for (const [name, { shape, data }] of Object.entries(weights)) {
    if (shape.length !== 2) continue;
    const [rounded, scales] = [new Int8Array(data.length), floats([shape[0]])];
    for (let row = 0; row < shape[0]; row++) {
      const values = data.subarray(row * shape[1], (row + 1) * shape[1]);
      const scale = (scales.data[row] =
        values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-12) / 127);
      rounded.set(
        values.map((value) => Math.round(value / scale)),
        row * shape[1],
      );
    }
    Object.assign(stored, { [name]: { shape, data: rounded }, [name + SCALES]: scales });
  }
  return stored;
}

/** Replaces the file in one step, so that a crash leaves the old one whole. Only its owner can read it. */
export async function writeModelFile(
  path: string,
  kind: FileKind,
  { details, weights }: ModelFile<unknown>,
): Promise<void> {
  const { entries, data } = layOutTensors(kind.compact ? compact(weights) : weights);
  const json = JSON.stringify(details);
  const metadata = {
    pith: kind.name,
    version: String(kind.version),
    details: json,
    sha256: digest(json, entries, data),
  };
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, encodeSafetensors({ metadata, entries, data }), { mode: 0o600 }).catch(
    (cause) => {
      throw new PithError('unreadable-file', `${path}: cannot be written: ${explainWriteError(cause)}.`, {
        cause,
      });
    },
  );
}

/**
 * `fingerprint` identifies the contents, and `label` is that after the file's name. The caller checks that
 * `details` and the weights' shapes make sense.
 */
export async function readModelFile(
  path: string,
  kind: FileKind,
): Promise<ModelFile<unknown> & { fingerprint: string; label: string }> {
  const refuse = (reason: string): PithError => new PithError('invalid-model', `${path}: ${reason}.`);
  const { metadata, entries, data } = await readSafetensors(path, `a Pith ${kind.name}`);
  const { pith, version, details = '', sha256 } = metadata;
  if (!pith) throw refuse(`not a Pith ${kind.name}`);
  if (pith !== kind.name) throw refuse(`this is a Pith ${pith}, not a Pith ${kind.name}`);
  if (Number(version) > kind.version) throw refuse(`this ${kind.name} needs a newer version of Pith`);
  if (sha256 !== digest(details, entries, data)) throw refuse('damaged: it does not match its checksum');

  const weights: Weights = {};
  for (const [name, entry] of Object.entries(entries)) {
    const value = floatsOf(entry, data);
    if (!value) throw refuse(`damaged at "${name}"`);
    if (!name.endsWith(SCALES)) weights[name] = value;
    else {
      const { shape, data: matrix } = weights[name.slice(0, -SCALES.length)];
      value.data.forEach((scale, row) => {
        for (let i = row * shape[1]; i < (row + 1) * shape[1]; i++) matrix[i] *= scale;
      });
    }
  }
  const fingerprint = sha256.slice(0, 12);
  return { details: JSON.parse(details), weights, fingerprint, label: `${parse(path).name} ${fingerprint}` };
}
