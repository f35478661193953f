/** Bytes to text: jschardet recognizes the encoding, and iconv-lite decodes it. */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { PithError } from '#shared/errors';

function recognize(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { maxBytes: bytes.length });
  if (encoding === null) throw new PithError('unreadable-file', 'It holds binary data, not text');
  return encoding.replace(/-sig$/i, '');
}

function decoderOf(encoding: string): ReturnType<typeof iconv.getDecoder> {
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new PithError(
    'unreadable-file',
    `The encoding "${encoding}" is not supported: save the file as UTF-8`,
  );
}

export async function* decodeStream(
  chunks: AsyncIterable<Buffer> | Buffer[],
  encoding?: string,
): AsyncGenerator<string> {
  let decoder = encoding ? decoderOf(encoding) : undefined;
  for await (const chunk of chunks) {
    // A chunk of ASCII says nothing about the rest.
    const found = decoder ? undefined : recognize(chunk);
    if (found && found !== 'ascii') decoder = decoderOf(found);
    yield decoder ? decoder.write(chunk) : chunk.toString('ascii');
  }
  yield decoder?.end() ?? '';
}
