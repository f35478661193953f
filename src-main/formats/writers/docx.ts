import { Document, HeadingLevel, Packer, Paragraph, TextRun } from 'docx';
import type { Briefing } from '#shared/briefing';
import { isRightToLeft } from '../direction';
import { partsOf, type Part } from './parts';

/** Sizes are in half points, and spacing in twentieths of a point. */
const QUIET = { color: '666666', size: 18 };
const STYLES = {
  document: { run: { font: 'Calibri', size: 22 }, paragraph: { spacing: { after: 100 } } },
  title: { run: { size: 44, bold: true }, paragraph: { spacing: { after: 200 } } },
  heading1: {
    run: { size: 28, bold: true },
    paragraph: { spacing: { before: 360, after: 40 }, keepNext: true },
  },
};
const LAYOUTS = {
  title: { heading: HeadingLevel.TITLE },
  heading: { heading: HeadingLevel.HEADING_1 },
  source: { keepNext: true },
  sentence: { bullet: { level: 0 } },
};

export function writeDocx(briefing: Briefing): Promise<Uint8Array> {
  const parts = partsOf(briefing);
  return Packer.toBuffer(
    new Document({
      title: parts[0].text,
      creator: 'Pith',
      lastModifiedBy: 'Pith',
      styles: { default: STYLES },
      sections: [{ children: parts.map(toParagraph) }],
    }),
  );
}

function toParagraph({ kind, text, note }: Part): Paragraph {
  const rightToLeft = kind !== 'source' && isRightToLeft(text);
  // Word orders a run marked right-to-left as a whole, so Latin words inside get runs of their own.
  const pieces = rightToLeft ? text.split(/(\p{sc=Latin}(?:[ -~]*[\p{sc=Latin}\d])?)/u) : [text];
  const children = pieces.map(
    (piece, index) =>
      new TextRun({
        text: piece,
        rightToLeft: rightToLeft && index % 2 === 0,
        ...(kind === 'source' && QUIET),
      }),
  );
  if (note) children.push(new TextRun({ text: ` ${note}`, ...QUIET }));
  return new Paragraph({ ...LAYOUTS[kind], bidirectional: rightToLeft, children });
}
