import iconv from 'iconv-lite';
import PostalMime from 'postal-mime';
import { assemble } from './blocks';
import type { Text } from './document';
import { htmlToBlocks } from './html';
import { readPlainText } from './plain-text';
import { damaged } from './refusals';

const KIND = 'an email message';

/** The message without its headers and attachments. Its subject is the title. */
export async function readEml(bytes: Buffer): Promise<Text> {
  const mail = await PostalMime.parse(bytes).catch((cause: unknown) => {
    throw damaged(KIND, cause);
  });
  const [subject, html, text] = [mail.subject, mail.html, mail.text].map(asWindows1252);
  if (!subject && !mail.from && !text && !html) throw damaged(KIND);
  // Where there are both, the plain part is often a notice to open the other.
  const rich = assemble(htmlToBlocks(html), subject);
  if (rich.body) return rich;
  const unquoted = text.replace(/\r\n?/g, '\n').replace(/^(?:> ?)+/gm, '');
  return { body: readPlainText(unquoted.trim()).body, title: subject };
}

/** postal-mime decodes with TextDecoder, which on Node 20 gives control characters for quotes, dashes and "€". */
function asWindows1252(text = ''): string {
  return text.replace(/[\x80-\x9f]+/g, (bytes) => iconv.decode(Buffer.from(bytes, 'latin1'), 'cp1252'));
}
