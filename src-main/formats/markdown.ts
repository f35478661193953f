import MarkdownIt from 'markdown-it';
import { assemble } from './blocks';
import type { Text } from './document';
import { htmlToBlocks } from './html';

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])([^]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const FOOTNOTES = /^\[\^[^\]\s]{1,40}\]:.*(?:\n {2,}\S.*)*|\[\^[^\]\s]{1,40}\]/gm;

export function readMarkdown(text: string): Text {
  const title = /^title ?[:=] *["']?(.*?)["']?$/m.exec(FRONT_MATTER.exec(text)?.[2] ?? '')?.[1];
  const source = text.replaceAll('\0', '').replace(FRONT_MATTER, '').replace(FOOTNOTES, '');
  return assemble(htmlToBlocks(new MarkdownIt({ html: true }).render(source)), title);
}
