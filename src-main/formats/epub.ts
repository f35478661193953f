import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { DomUtils } from 'htmlparser2';
import { PithError } from '#shared/errors';
import { parseXml, unpack } from './archive';
import { assemble, type Block } from './blocks';
import { decode } from './decode';
import type { Text } from './document';
import { htmlToBlocks, type Element, type Root } from './html';
import { damaged } from './refusals';

const KIND = 'an EPUB file';
const MEDIA = /\.(?:jpe?g|png|gif|webp|mp[34]|m4a|[ot]tf|woff2?)$/i;

/** With any namespace prefix. */
const named = (tag: string, root: Root): Element[] =>
  DomUtils.getElementsByTagName((name) => name.replace(/.*:/, '') === tag, root);

/** The chapters in the order of the book's spine. */
export async function readEpub(bytes: Buffer): Promise<Text> {
  const parts = unpack(bytes, KIND, (name) => !MEDIA.test(name));
  const path = named('rootfile', await parseXml(parts['META-INF/container.xml']))[0]?.attribs['full-path'];
  if (!parts[path]) throw damaged(KIND);
  const book = await parseXml(parts[path]);
  const items = new Map(named('item', book).map(({ attribs }) => [attribs.id, attribs]));
  const encrypted = named('CipherReference', await parseXml(parts['META-INF/encryption.xml'])).map(
    ({ attribs }) => unescape(attribs.URI),
  );

  const chapters: Block[][] = [];
  for (const id of new Set(named('itemref', book).map(({ attribs }) => attribs.idref))) {
    const item = items.get(id);
    if (!item?.['media-type']?.includes('html')) continue;
    const name = posix.join(posix.dirname(path), unescape(item.href));
    if (encrypted.includes(name))
      throw new PithError('unreadable-file', 'It is locked by copy protection (DRM)');
    if (!parts[name]) throw damaged(KIND);
    chapters.push(htmlToBlocks(await decode(parts[name])));
  }
  return assemble(chapters.flat(), DomUtils.textContent(named('title', book).slice(0, 1)));
}
