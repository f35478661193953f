import MarkdownIt from 'markdown-it';
import type { Text } from './document';
import { htmlToText } from './html';

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w-]+:)[^]*?\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export function readMarkdown(text: string): Text {
  const source = text.replace(FRONT_MATTER, '');
  return htmlToText(new MarkdownIt({ html: true }).render(source));
}
