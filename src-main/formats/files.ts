/** Files as bytes, text and lines. */
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { decodeStream } from './decode';
import { checkLength, checkSize, MAX_FILE_BYTES, MAX_SOURCE_CHARACTERS } from './limits';

const CHUNK_BYTES = 2 ** 20;

export async function readBytes(path: string): Promise<Buffer> {
  checkSize((await stat(path)).size, MAX_FILE_BYTES, 'The file');
  return readFile(path);
}

/** Unpacked if it is gzipped, decoded, and with every line ending as `\n`. */
async function* streamText(path: string, encoding?: string): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // The loop below receives the pipeline's errors.
  const bytes = /\.gz$/i.test(path)
    ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
    : file;
  let endedOnReturn = false;
  for await (const text of decodeStream(bytes, encoding)) {
    yield text.slice(endedOnReturn && text.startsWith('\n') ? 1 : 0).replace(/\r\n?/g, '\n');
    endedOnReturn = text.endsWith('\r');
  }
}

export async function readText(path: string, limit: number, encoding?: string): Promise<string> {
  checkSize((await stat(path)).size, MAX_FILE_BYTES, 'The file');
  let text = '';
  for await (const piece of streamText(path, encoding)) {
    text += piece;
    checkLength(text.length, limit, 'The text');
  }
  return text;
}

/** Not node:readline, which would buffer a line of any length. */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of streamText(path, encoding)) {
    const lines = text.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
    checkLength(unfinished.length, MAX_SOURCE_CHARACTERS, 'A line');
  }
  if (unfinished) yield unfinished;
}
