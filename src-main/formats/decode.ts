import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { PithError } from '#shared/errors';

/** A decoder for the file that starts with these bytes. */
export function decoderFor(bytes: Uint8Array): ReturnType<typeof iconv.getDecoder> {
  const { encoding } = chardet.detect(bytes, { maxBytes: Math.max(bytes.length, 1) });
  if (encoding === null) throw new PithError('unreadable-file', 'It holds binary data, not text');
  // iconv-lite has other names for UTF-8 that has shown no accent yet, and for UTF-8 with a byte order mark.
  const name: string = /^(ascii|utf-8-sig)$/i.test(encoding) ? 'utf-8' : encoding;
  if (!iconv.encodingExists(name)) {
    throw new PithError('unreadable-file', `Its encoding, ${encoding}, is not supported: save it as UTF-8`);
  }
  return iconv.getDecoder(name);
}

export function decode(bytes: Buffer): string {
  const decoder = decoderFor(bytes);
  return decoder.write(bytes) + (decoder.end() ?? '');
}
