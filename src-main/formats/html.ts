import { Parser } from 'htmlparser2';
import type { Text } from './document';

const BLOCKS = /^(p|h[1-6]|li|ul|ol|dt|dd|tr|table|div|blockquote|section|details|summary|hr)$/;
const LEFT_OUT = /^(pre|script|style)$/;

/** The prose of the HTML that Markdown and DOCX are converted to. An opening heading is also the title. */
export function htmlToText(html: string): Text {
  const paragraphs: string[] = [];
  let title: string | undefined;
  let paragraph = '';
  let leftOut = 0;
  let cells = 0;

  function endParagraph(tag?: string): void {
    const lines = paragraph.split('\n').map((line) => line.replace(/ +/g, ' ').trim());
    const text = lines.filter(Boolean).join('\n');
    paragraph = '';
    if (!text) return;
    if (tag === 'h1' && paragraphs.length === 0) title = text;
    paragraphs.push(text);
  }

  function cross(tag: string, depth: 1 | -1): void {
    if (LEFT_OUT.test(tag)) leftOut += depth;
    if (tag === 'td' || tag === 'th') cells += depth;
    if (tag === 'br') paragraph += '\n';
    // A table's row is one paragraph, however its cells are divided.
    else if (BLOCKS.test(tag) && cells === 0) endParagraph(depth < 0 ? tag : undefined);
    else if (BLOCKS.test(tag) || tag === 'td' || tag === 'th') paragraph += ' ';
  }

  new Parser({
    onopentagname: (tag) => cross(tag, 1),
    onclosetag: (tag) => cross(tag, -1),
    ontext(text) {
      if (leftOut === 0) paragraph += text.replace(/[\t\r\n]/g, ' ');
    },
  }).end(html);
  endParagraph();
  return { body: paragraphs.join('\n\n'), title };
}
