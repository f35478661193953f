import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import { unpack } from './archive';
import { assemble } from './blocks';
import type { Text } from './document';
import { htmlToBlocks } from './html';
import { damaged, locked } from './refusals';

const KIND = 'a DOCX file';
/** The stream in which Office keeps a document that has a password. */
const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", "p[style-name^='toc '] => !"],
  includeEmbeddedStyleMap: false,
  externalFileAccess: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

export async function readDocx(bytes: Buffer): Promise<Text> {
  if (bytes.toString('latin1', 0, 2) !== 'PK' && bytes.includes(ENCRYPTED)) throw locked();
  // Packed again, since mammoth sets no limit on what it unpacks.
  const parts = zipSync(
    unpack(bytes, KIND, (name) => /\.(?:xml|rels)$/i.test(name)),
    { level: 0 },
  );
  // Through HTML, since mammoth's raw text drops line breaks.
  const { value } = await mammoth
    .convertToHtml({ buffer: Buffer.from(parts.buffer) }, OPTIONS)
    .catch((cause: unknown) => {
      throw damaged(KIND, cause);
    });
  return assemble(htmlToBlocks(value));
}
