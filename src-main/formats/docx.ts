import { zipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { unpack } from './archive';
import { assemble } from './blocks';
import type { Text } from './document';
import { blocksOf } from './html';
import { damaged, locked } from './refusals';

const KIND = 'a DOCX file';
/** The stream in which Office keeps a document that has a password. */
const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

/** mammoth drops these, which would run two words together. */
const UNKNOWN_SEPARATORS = /<w:(?:ptab|cr|br(?= [^<>]*"(?:page|column)"))\b[^<>]*\/>/g;
/** A line of a table of contents that was typed by hand. */
const CONTENTS_LINE = /\p{L}[^\t]*\t+\d{1,3}(?:-\d{1,3})?\s*$/u;

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", "p[style-name^='toc '] => !"],
  includeEmbeddedStyleMap: false,
  externalFileAccess: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

export async function readDocx(bytes: Buffer): Promise<Text> {
  if (bytes.toString('latin1', 0, 2) !== 'PK' && bytes.includes(ENCRYPTED)) throw locked();
  const parts = unpack(bytes, KIND, (name) => /\.(?:xml|rels)$/i.test(name));
  for (const [name, part] of Object.entries(parts)) {
    const xml = Buffer.from(part).toString('latin1');
    parts[name] = Buffer.from(xml.replace(UNKNOWN_SEPARATORS, '<w:tab/>'), 'latin1');
  }
  // Packed again, since mammoth sets no limit on what it unpacks.
  const buffer = Buffer.from(zipSync(parts, { level: 0 }));
  // Through HTML, since mammoth's raw text drops line breaks.
  const { value } = await mammoth.convertToHtml({ buffer }, OPTIONS).catch((cause: unknown) => {
    throw damaged(KIND, cause);
  });
  const isContents = (text: string): boolean => text.length < 150 && CONTENTS_LINE.test(text);
  const nodes = parseDocument(value).children;
  const listed = nodes.map((node) => isContents(DomUtils.textContent(node)));
  return assemble(
    blocksOf(nodes.filter((_, index) => !(listed[index] && (listed[index - 1] || listed[index + 1])))),
  );
}
