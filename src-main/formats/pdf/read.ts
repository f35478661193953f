/** Opens a PDF, and refuses one whose text cannot be had. */
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import {
  AnnotationMode,
  getDocument,
  OPS,
  VerbosityLevel,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { PithError } from '#shared/errors';
import type { Text } from '../document';
import { checkLength, MAX_BODY_CHARACTERS, MAX_PAGES } from '../limits';
import { countWords } from '../prose';
import { damaged, locked } from '../refusals';
import { isGarbled } from './garbled';
import { lengthOf, type Page } from './geometry';
import { layOut } from './layout';
import { readPage } from './runs';

const PDFJS = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
const IMAGE_OPERATIONS = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
/** A scanned page may carry a stamp or a page number as text. */
const STAMP_WORDS = 12;
const SCAN_PIXELS = 500_000;
/** Looking at a page decodes its pictures. After this many scans in a row, the other bare pages count as scans. */
const SCANS_SEEN = 3;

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
    const pdf = await task.promise.catch(refuseToOpen);
    const pages = await readPages(pdf);
    const garbled = new Set(pages.filter(isGarbled));
    if (garbled.size > pages.filter(({ runs }) => runs.length > 0).length / 3) {
      throw new PithError(
        'unreadable-file',
        'Its text layer is garbled, as its fonts do not say which letters they draw: it needs OCR',
      );
    }
    const scans = await findScans(
      pdf,
      pages.filter((page) => !garbled.has(page)),
    );
    if (
      scans.size > (2 / 3) * pages.length ||
      (scans.size > 0 && pages.every(({ runs }) => runs.length === 0))
    ) {
      throw new PithError('no-text', 'Its pages are scanned images: they need OCR before they can be read');
    }
    const text = layOut(pages.filter((page) => !garbled.has(page)));
    const unread = pages.filter((page) => garbled.has(page) || scans.has(page)).map(({ number }) => number);
    if (text.outline && unread.length > 0) text.outline.unreadPages = unread;
    return text;
  } finally {
    await task.destroy();
  }
}

function refuseToOpen(cause: unknown): never {
  throw cause instanceof Error && cause.name === 'PasswordException' ? locked() : damaged('a PDF', cause);
}

async function readPages(pdf: PDFDocumentProxy): Promise<Page[]> {
  if (pdf.numPages > MAX_PAGES)
    throw new PithError('too-large', `It has more than ${MAX_PAGES.toLocaleString('en')} pages`);
  const pages: Page[] = [];
  let characters = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const source = await pdf.getPage(number).catch(refuseToOpen);
    const page = await readPage(source).catch(refuseToOpen);
    source.cleanup();
    pages.push(page);
    characters += page.runs.reduce((sum, run) => sum + lengthOf(run), 0);
    checkLength(characters, MAX_BODY_CHARACTERS, 'The text');
  }
  return pages;
}

/** The pages that are a picture, with no text to speak of. */
async function findScans(pdf: PDFDocumentProxy, pages: Page[]): Promise<Set<Page>> {
  const scans = new Set<Page>();
  let inARow = 0;
  for (const page of pages) {
    if (page.runs.reduce((sum, { text }) => sum + countWords(text), 0) > STAMP_WORDS) continue;
    inARow = inARow >= SCANS_SEEN || (await isPicture(pdf, page)) ? inARow + 1 : 0;
    if (inARow > 0) scans.add(page);
  }
  return scans;
}

async function isPicture(pdf: PDFDocumentProxy, { number, runs }: Page): Promise<boolean> {
  const source = await pdf.getPage(number);
  const { fnArray, argsArray } = await source.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const found = fnArray.some((operation, index) => {
    if (!IMAGE_OPERATIONS.includes(operation)) return false;
    const [image, width = image.width, height = image.height] = argsArray[index];
    return runs.length === 0 || width * height >= SCAN_PIXELS;
  });
  source.cleanup();
  return found;
}
