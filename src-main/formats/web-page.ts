import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { assemble } from './blocks';
import type { Text } from './document';
import { htmlToBlocks } from './html';

/** The article alone. linkedom only builds a tree: it runs no script and fetches nothing. */
export function readWebPage(html: string): Text {
  // Browsers supply the outer elements that a page leaves out, and linkedom does not.
  const inner = html.replace(/<\/?(?:!doctype|html|head|body)(?:\s[^<>]*)?>/gi, '');
  const { document } = parseHTML(`<html><head></head><body>${inner}</body></html>`);
  const title = document.querySelector('title');
  if (title) document.head.append(title);
  const article = new Readability(document, { keepClasses: true }).parse();
  return assemble(htmlToBlocks(article?.content ?? ''), article?.title ?? undefined);
}
