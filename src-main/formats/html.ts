/** The prose of HTML, through which Markdown, DOCX, ODT, EPUB, web pages and mail are all read. */
import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { asTable, toBlocks, type Block } from './blocks';
import { isProse } from './prose';

export type Root = ReturnType<typeof parseDocument>;
type Node = Root['children'][number];
export type Element = ReturnType<typeof DomUtils.findAll>[number];

const BLOCK =
  /^(?:p|li|ul|ol|dl|dt|dd|tr|td|th|caption|div|center|blockquote|section|article|main|header|footer|aside|address|figure|details|summary|hr)$/;
const LEFT_OUT =
  /^(?:title|script|style|template|noscript|nav|svg|annotation|iframe|object|button|select|textarea|rt|rp|del)$/;
const NOT_BODY =
  /(?:^|\s)(?:doc-)?(?:noteref|(?:foot|end|rear)notes?|pagebreak|pagenum|toc|pg-boilerplate|mw-editsection)(?:\s|$)/;

export function htmlToBlocks(html: string): Block[] {
  return blocksOf(parseDocument(html, { recognizeSelfClosing: true }).children);
}

export function blocksOf(nodes: Node[], kind: Block['kind'] = 'paragraph'): Block[] {
  const blocks: Block[] = [];
  let text = '';
  function add(more: Block[] = []): void {
    for (const block of [...toBlocks(text, kind), ...more]) blocks.push(block);
    text = '';
  }

  function visit(node: Node): void {
    if (node.type === ElementType.Text) text += node.data.replace(/\s+/g, ' ');
    if (!('attribs' in node) || isLeftOut(node)) return;
    if (node.name === 'br' && /\n *$/.test(text.slice(-9))) add();
    else if (node.name === 'br') text += '\n';
    else if (isHeading(node)) add(blocksOf(node.children, 'heading'));
    else if (node.name === 'table') add(asTable(blocksOf(node.children)));
    else if (node.name === 'pre') add(preformatted(node));
    else if (node.name === 'figcaption') add(blocksOf(node.children, 'data'));
    else if (BLOCK.test(node.name)) add(blocksOf(node.children, kind));
    else node.children.forEach(visit);
  }
  nodes.forEach(visit);
  add();
  return blocks;
}

/** Many writers make a heading by setting a short paragraph in bold. */
function isHeading({ name, children }: Element): boolean {
  if (name !== 'p') return /^h[1-6]$/.test(name);
  const shown = children.filter((child) => /\S/.test(DomUtils.textContent(child)));
  if (shown.length === 0 || !shown.every((child) => 'attribs' in child && /^(?:b|strong)$/.test(child.name)))
    return false;
  const text = DomUtils.textContent(children).trim();
  return !isProse(text) && !DomUtils.existsOne((inner) => inner.name === 'br', children);
}

function isLeftOut(element: Element): boolean {
  const { name, attribs } = element;
  if (LEFT_OUT.test(name) || 'hidden' in attribs || /display: *none/.test(attribs.style ?? '')) return true;
  if (NOT_BODY.test(`${attribs.role} ${attribs['epub:type']} ${attribs.class}`)) return true;
  if (name === 'li') return /^(?:foot|end)note-\d/.test(attribs.id ?? '');
  // A note's mark is a raised link.
  return name === 'sup' && DomUtils.existsOne((inner) => inner.attribs.href?.includes('#'), element.children);
}

/** Code is left out, but mail archives and old pages set whole texts this way. */
function preformatted(element: Element): Block[] {
  if (DomUtils.existsOne(({ name }) => name === 'code', element.children)) return [];
  return DomUtils.textContent(element)
    .split(/\n\s*\n/)
    .flatMap((text) => toBlocks(text.replaceAll('\n', ' '), 'data'));
}
