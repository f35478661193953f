/** Arabic and Hebrew are drawn from left to right, and must be read back in logical order. */
import { AnnotationMode, OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { isRightToLeft } from '../direction';

const LETTERS = /(?:(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}])+/gu;

const lettersOf = (text: string): string => text.match(LETTERS)?.join('') ?? '';
const reverse = (text: string): string => [...text].reverse().join('');

/**
 * pdf.js reverses a line letter by letter, which swaps the letters of a ligature such as lam-alef. Only the
 * page's drawing operations tell which letters share a glyph.
 */
export async function mendLigatures(items: TextItem[], page: PDFPageProxy): Promise<void> {
  const affected = items.filter(({ str }) => lettersOf(str));
  if (affected.length === 0) return;
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const glyphs = fnArray.flatMap((operation, index): string[] =>
    operation === OPS.showText
      ? argsArray[index][0].map((glyph: { unicode?: string } | null) => lettersOf(glyph?.unicode ?? ''))
      : [],
  );
  const drawn = glyphs.join('');
  const mended = glyphs.map(reverse).join('');

  let from = 0;
  const mend = (text: string): string => {
    const letters = lettersOf(text);
    const at = drawn.indexOf(reverse(letters), from);
    if (at < 0) return text;
    const right = reverse(mended.slice(at, at + letters.length));
    let used = 0;
    return text.replace(LETTERS, (word) => right.slice(used, (used += word.length)));
  };
  for (const item of affected) {
    item.str = item.dir === 'rtl' ? mend(item.str) : item.str.replace(LETTERS, mend);
    from += lettersOf(item.str).length;
  }
}

/** Some writers name a bracket by its shape, which is the opposite of its meaning in right-to-left text. */
export function mendBrackets(text: string): string {
  const brackets = text.match(/[()]/g) ?? [];
  const mirrored = brackets[0] === ')' && brackets.at(-1) === '(' && isRightToLeft(text);
  return mirrored ? text.replace(/[()]/g, (bracket) => (bracket === '(' ? ')' : '(')) : text;
}
