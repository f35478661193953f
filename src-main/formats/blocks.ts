/** Every structured format is read as blocks, which become the body and its outline here. */
import { emptyOutline, type Outline } from '#shared/outline';
import type { Text } from './document';
import { isFigure, isProse } from './prose';

export interface Block {
  /** Trimmed, and not empty. */
  text: string;
  /** An `aside` is left out of the body. So is `data`, such as a table's cell or a label, unless it is prose. */
  kind: 'paragraph' | 'heading' | 'data' | 'aside';
  /** The pages that it lies on, with offsets into `text`. */
  pages?: Outline['pages'];
}

const REFERENCES =
  /^(?:[\dIVX]+\.? )?(?:references?(?: cited| and notes| list)?|bibliograph(?:y|ie)|(?:works|literature) cited|références(?: bibliographiques)?|literatur(?:verzeichnis)?|refer[eê]ncias(?: bibliográficas)?|bibliograf[ií]a|(?:список )?литератур[аы]|参 ?考 ?文 ?献|참고 ?문헌|المراجع):?$/iu;
const CITATION = /(?<!\d)(?:1[89]|20)\d\d(?!\d)|https?:|\bdoi\b/gi;
const CHARACTERS_A_CITATION = 400;

/** A line break inside a block is kept, and other white space is folded. */
export function toBlocks(text: string, kind: Block['kind']): Block[] {
  const lines = text
    .replace(/[\u00ad\ufeff]/g, '')
    .split('\n')
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean);
  return lines.length > 0 ? [{ text: lines.join(kind === 'heading' ? ' ' : '\n'), kind }] : [];
}

/** A table of figures is data. One of words, as tables used for layout are, is read cell by cell. */
export function asTable(cells: Block[]): Block[] {
  const figures = cells.filter(({ text }) => isFigure(text)).length;
  return figures < 0.25 * cells.length ? cells : cells.map(({ text }) => ({ text, kind: 'data' }));
}

/** Without a `title`, an opening heading is the title. */
export function assemble(blocks: Block[], title?: string): Text {
  const prose = withoutReferences(blocks).filter(
    ({ kind, text }) => kind !== 'aside' && (kind !== 'data' || isProse(text)),
  );
  // A document that is nothing but a table or a list of references is read as it is.
  const kept = prose.some(({ kind }) => kind !== 'heading') ? prose : blocks;
  const outline = emptyOutline();
  let start = 0;
  for (const { text, kind, pages = [] } of kept) {
    if (kind === 'heading') outline.headings.push({ start, end: start + text.length });
    for (const page of pages) {
      if (page.number !== outline.pages.at(-1)?.number)
        outline.pages.push({ ...page, start: start + page.start });
    }
    start += text.length + 2;
  }
  const body = kept.map(({ text }) => text).join('\n\n');
  return { body, outline, title: title || (kept[0]?.kind === 'heading' ? kept[0].text : undefined) };
}

/** A list runs from its heading to its last citation before the next heading, if it is dense with them. */
function withoutReferences(blocks: Block[]): Block[] {
  const kept: Block[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const end = REFERENCES.test(blocks[index].text) ? lastReference(blocks, index) : index;
    if (end === index) kept.push(blocks[index]);
    index = end;
  }
  return kept;
}

function lastReference(blocks: Block[], heading: number): number {
  let [last, citations, characters, sinceCitation] = [heading, 0, 0, 0];
  for (let index = heading + 1; index < blocks.length && sinceCitation < 3 * CHARACTERS_A_CITATION; index++) {
    const { kind, text } = blocks[index];
    if (kind === 'heading' || REFERENCES.test(text)) break;
    const found = text.match(CITATION)?.length ?? 0;
    citations += found;
    characters += text.length;
    const cites = found > 0 && text.length < 2 * found * CHARACTERS_A_CITATION;
    sinceCitation = cites ? 0 : sinceCitation + text.length;
    if (cites && characters < citations * CHARACTERS_A_CITATION) last = index;
  }
  return last;
}
