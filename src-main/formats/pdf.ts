import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, OPS, VerbosityLevel, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { PithError } from '#shared/errors';
import type { Text } from './document';
import { joinLines, type Line } from './pdf-lines';

const PDFJS = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
const IMAGE_OPERATIONS = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];

export async function readPdf(bytes: Buffer): Promise<Text> {
  const task = getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: `${PDFJS}/cmaps/`,
    standardFontDataUrl: `${PDFJS}/standard_fonts/`,
    wasmUrl: `${PDFJS}/wasm/`,
    isEvalSupported: false,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const pdf = await task.promise;
    const body = joinLines(await readLines(pdf));
    if (!body && (await opensWithImage(pdf))) {
      throw new PithError('no-text', 'Its pages are scanned images: they need OCR before they can be read');
    }
    return { body };
  } catch (cause) {
    if (cause instanceof PithError) throw cause;
    const locked = cause instanceof Error && cause.name === 'PasswordException';
    const message = locked
      ? 'It is protected by a password: save a copy without one'
      : 'It is damaged, or not a PDF';
    throw new PithError('unreadable-file', message, { cause });
  } finally {
    await task.destroy();
  }
}

async function readLines(pdf: PDFDocumentProxy): Promise<Line[]> {
  const lines: Line[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const runs = items.filter((item) => 'str' in item);
    let start = 0;
    runs.forEach((run, index) => {
      if (!run.hasEOL && index < runs.length - 1) return;
      const line = toLine(runs.slice(start, index + 1), number);
      if (line.text) lines.push(line);
      start = index + 1;
    });
    page.cleanup();
  }
  return lines;
}

function toLine(runs: TextItem[], page: number): Line {
  // The longest run stands for the line, so that a footnote mark or a drop capital does not.
  const longest = runs.reduce((best, run) => (run.str.length > best.str.length ? run : best));
  const text = runs.map((run) => run.str).join('');
  return {
    text: text.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
    page,
    y: longest.transform[5],
    size: longest.height,
    width: runs.reduce((sum, run) => sum + run.width, 0),
  };
}

async function opensWithImage(pdf: PDFDocumentProxy): Promise<boolean> {
  const { fnArray } = await (await pdf.getPage(1)).getOperatorList();
  return fnArray.some((operation) => IMAGE_OPERATIONS.includes(operation));
}
