import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { PithError } from '#shared/errors';
import { decoderFor } from './decode';
import type { Row } from './document';
import { MAX_LINE_CHARACTERS } from './limits';

const CHUNK_BYTES = 2 ** 18;

export async function* readJsonl(path: string): AsyncGenerator<Row> {
  let number = 0;
  for await (const line of readLines(path)) {
    number++;
    const json = line.trim();
    if (json) yield parseRow(json, number);
  }
}

function parseRow(json: string, number: number): Row {
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    return { number, problem: 'The line is not valid JSON' };
  }
  const isObject = typeof fields === 'object' && fields !== null && !Array.isArray(fields);
  return isObject
    ? { number, fields: fields as Record<string, unknown> }
    : { number, problem: 'The line is not a JSON object' };
}

/** Not node:readline, which would buffer a line of any length. */
async function* readLines(path: string): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // The loop below receives the pipeline's errors.
  const bytes = /\.gz$/i.test(path)
    ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
    : file;
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let unfinished = '';
  let endedOnReturn = false;
  for await (const chunk of bytes) {
    decoder ??= decoderFor(chunk);
    const text = decoder.write(chunk);
    const lines = text.slice(endedOnReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    endedOnReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
    if (unfinished.length > MAX_LINE_CHARACTERS) {
      throw new PithError(
        'too-large',
        `A line is longer than ${MAX_LINE_CHARACTERS / 1e6} million characters`,
      );
    }
  }
  yield unfinished + (decoder?.end() ?? '');
}
