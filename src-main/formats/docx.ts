import mammoth from 'mammoth';
import { PithError } from '#shared/errors';
import type { Text } from './document';
import { htmlToText } from './html';

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh"],
  includeEmbeddedStyleMap: false,
  externalFileAccess: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

/** The numbers and arrows that mammoth puts between a note and its place in the text. */
const NOTE_LINKS = /<a href="#(?:foot|end)note-[^>]*>[^<]*<\/a>/g;

export async function readDocx(buffer: Buffer): Promise<Text> {
  // Through HTML, since mammoth's raw text drops line breaks.
  const { value } = await mammoth.convertToHtml({ buffer }, OPTIONS).catch((cause: unknown) => {
    throw new PithError('unreadable-file', 'It is damaged, has a password, or is not a Word document', {
      cause,
    });
  });
  return htmlToText(value.replace(NOTE_LINKS, ''));
}
