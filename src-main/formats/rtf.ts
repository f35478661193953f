import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import { ToPlainText } from 'rtf-stream-parser/dist/src/ToPlainText.js';
import { asTable, assemble, toBlocks, type Block } from './blocks';
import type { Text } from './document';
import { damaged } from './refusals';

const NOT_BODY =
  /^(?:info|pict|object|fldinst|footnote|annotation|listtext|(?:header|footer)[lrf]?|xe|tc|nonesttables)$/;
const CHARACTERS = { _: '-', line: '\n', emspace: ' ', enspace: ' ' };

/** Formatting, which a group inherits from the one around it. */
interface Formatting {
  deleted?: boolean;
  hidden?: boolean;
  heading?: boolean;
  inTable?: boolean;
}

/** The library decodes the text. This adds paragraphs, headings and tables, and leaves out what is not body. */
class ToBlocks extends ToPlainText {
  readonly blocks: Block[] = [];
  private cells: Block[] = [];
  private text = '';

  constructor() {
    super({
      decode: (bytes, codePage) => iconv.decode(bytes, codePage),
      replaceSymbolFontChars: true,
      warn() {},
    });
    const set = (formatting: Formatting): void => void Object.assign(this._state, formatting);
    const end = (): true => (this.isBody() && this.endParagraph(), true);
    // Before the library's own escapes, and after the handler that flushes pending characters.
    this._featureHandlers.splice(-2, 0, {
      controlHandlers: {
        ...Object.fromEntries(
          ['par', '\n', '\r', 'sect', 'page', 'cell', 'nestcell'].map((word) => [word, end]),
        ),
        ...Object.fromEntries(
          Object.entries(CHARACTERS).map(([word, text]) => [word, () => (this._pushOutput(text), true)]),
        ),
        pard: () => set({ heading: false, inTable: false }),
        plain: () => set({ deleted: false, hidden: false }),
        intbl: () => set({ inTable: true }),
        outlinelevel: (_, { param = 0 }) => set({ heading: param < 9 }),
        deleted: (_, { param }) => set({ deleted: param !== 0 }),
        v: (_, { param }) => set({ hidden: param !== 0 }),
      },
    });
  }

  private isBody(): boolean {
    const { deleted, hidden } = this._state as Formatting;
    if (deleted || hidden || this._state.destIgnorable) return false;
    for (const destination in this._state.allDestinations) if (NOT_BODY.test(destination)) return false;
    return true;
  }

  override _pushOutputData(text: string): void {
    if (this.isBody()) this.text += text;
  }

  endParagraph({ heading, inTable } = this._state as Formatting): void {
    if (!inTable) for (const cell of asTable(this.cells.splice(0))) this.blocks.push(cell);
    (inTable ? this.cells : this.blocks).push(...toBlocks(this.text, heading ? 'heading' : 'paragraph'));
    this.text = '';
  }
}

export async function readRtf(bytes: Buffer): Promise<Text> {
  const reader = new ToBlocks();
  await pipeline(Readable.from([bytes]), new Tokenize(), reader.resume()).catch((cause: unknown) => {
    throw damaged('an RTF file', cause);
  });
  reader.endParagraph({});
  return assemble(reader.blocks);
}
