import { DomUtils, parseDocument } from 'htmlparser2';
import { parseXml, unpack } from './archive';
import { assemble } from './blocks';
import type { Text } from './document';
import { blocksOf, type Element } from './html';
import { damaged, locked } from './refusals';

const KIND = 'an ODT file';
const MANIFEST = 'META-INF/manifest.xml';

/** What each element is read as. Deleted text is kept in `tracked-changes`. */
const AS_HTML: Record<string, string> = {
  'text:p': 'p',
  'text:h': 'h2',
  'text:line-break': 'br',
  'table:table': 'table',
  'text:tracked-changes': 'template',
  'text:note': 'template',
  'text:table-of-content': 'template',
  'text:ruby-text': 'template',
  'office:annotation': 'template',
  'office:binary-data': 'template',
  'svg:title': 'template',
  'svg:desc': 'template',
};

export async function readOdt(bytes: Buffer): Promise<Text> {
  const parts = unpack(bytes, KIND, (name) => name === 'content.xml' || name === MANIFEST);
  if (DomUtils.getElementsByTagName('manifest:encryption-data', await parseXml(parts[MANIFEST])).length > 0)
    throw locked();
  const [text] = DomUtils.getElementsByTagName('office:text', await parseXml(parts['content.xml']), true, 1);
  if (!text) throw damaged(KIND);
  DomUtils.findAll(() => true, text.children).forEach(toHtml);
  return assemble(blocksOf(text.children));
}

function toHtml(element: Element): void {
  const { name, attribs } = element;
  if (name === 'text:s' || name === 'text:tab') element.children = parseDocument(' ').children;
  element.name = attribs['text:style-name'] === 'Title' ? 'h1' : (AS_HTML[name] ?? name);
}
