import MarkdownIt from 'markdown-it';
import type { Text } from './document';
import { htmlToText } from './html';
import { readPlainText } from './plain-text';

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w-]+:)[^]*?\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export function readMarkdown(bytes: Buffer): Text {
  const source = readPlainText(bytes).body.replace(FRONT_MATTER, '');
  return htmlToText(new MarkdownIt({ html: true }).render(source));
}
