/** Bytes to text: jschardet recognizes the encoding, and iconv-lite decodes it. */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { PithError } from '#shared/errors';

/** Those that people still have files in. Each rare one that is added takes short texts from a common one. */
const ENCODINGS =
  `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252 cp1253
  cp1254 cp1255 cp1256 cp1257 cp1258 cp874 iso8859-2 iso8859-5 iso8859-6 iso8859-7 koi8-r koi8-u cp866 cp850 mac-roman cp932
  euc-jis-2004 iso2022-jp-2 gb18030 big5hkscs cp949`.split(/\s+/);

function recognize(bytes: Uint8Array): string {
  // The library weighs only the start of what it is given, and a long ASCII opening tells it nothing.
  const opening = bytes.findIndex((byte) => byte > 127);
  const sample = bytes.subarray(Math.max(0, opening - 8192) & ~3);
  const { encoding } = chardet.detect(sample, { maxBytes: sample.length, includeEncodings: ENCODINGS });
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

export async function decode(bytes: Uint8Array, encoding?: string): Promise<string> {
  let text = '';
  for await (const piece of decodeStream([Buffer.from(bytes)], encoding)) text += piece;
  return text;
}
