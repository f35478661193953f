/** The safetensors format: a length, a JSON header, and the tensors' bytes. It holds no code. */
import { readFile } from 'node:fs/promises';
import { PithError } from '#shared/errors';
import { bytesOf, floats, mapValues, sizeOf, type Value } from './values';

export interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export interface Safetensors {
  metadata: Partial<Record<string, string>>;
  entries: Record<string, Entry>;
  data: Buffer;
}

const LENGTH_BYTES = 8;

export function layOutTensors(
  tensors: Record<string, Value<Float32Array | Int8Array>>,
): Omit<Safetensors, 'metadata'> {
  let offset = 0;
  const entries = mapValues(tensors, ({ shape, data }): Entry => ({
    dtype: data instanceof Int8Array ? 'I8' : 'F32',
    shape,
    data_offsets: [offset, (offset += data.byteLength)],
  }));
  return { entries, data: Buffer.concat(Object.values(tensors).map(({ data }) => bytesOf(data))) };
}

export function encodeSafetensors({ metadata, entries, data }: Safetensors): Buffer {
  const header = Buffer.from(JSON.stringify({ __metadata__: metadata, ...entries }));
  const padding = Buffer.alloc(-header.length & 7, ' ');
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(header.length + padding.length));
  return Buffer.concat([length, header, padding, data]);
}

/** `expected` names what the file should be, for the message. */
export async function readSafetensors(path: string, expected: string): Promise<Safetensors> {
  const file = await readFile(path).catch((cause) => {
    if (cause.code === 'ENOENT') throw new PithError('missing-file', `${path}: no such file.`, { cause });
    throw new PithError('invalid-model', `${path}: cannot be read (${cause.code}).`, { cause });
  });
  try {
    const end = LENGTH_BYTES + Number(file.readBigUInt64LE(0));
    const { __metadata__: metadata, ...entries } = JSON.parse(file.toString('utf8', LENGTH_BYTES, end));
    return { metadata: { ...metadata }, entries, data: file.subarray(end) };
  } catch (cause) {
    throw new PithError('invalid-model', `${path}: not ${expected}, or its start is damaged.`, { cause });
  }
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (
    (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
  );
}

/** A tensor's numbers as 32-bit floats, or nothing if its type is another or its bytes do not match its shape. */
export function floatsOf(
  { dtype, shape, data_offsets: [start, end] }: Entry,
  data: Buffer,
): Value<Float32Array> | undefined {
  const { buffer } = new Uint8Array(data.subarray(start, end));
  if (buffer.byteLength !== sizeOf(shape) * ({ F32: 4, F16: 2, BF16: 2, I8: 1 }[dtype] ?? NaN))
    return undefined;
  if (dtype === 'F32') return floats(shape, new Float32Array(buffer));
  if (dtype === 'I8') return floats(shape, new Float32Array(new Int8Array(buffer)));
  const halves = new Uint16Array(buffer);
  return floats(
    shape,
    dtype === 'F16'
      ? new Float32Array(halves).map(fromHalf)
      : new Float32Array(new Uint32Array(halves).map((bits) => bits << 16).buffer),
  );
}
