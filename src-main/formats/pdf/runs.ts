/** A page's text as pdf.js gives it, turned upright. */
import { Util, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { UNSPACED } from '../prose';
import { commonest, type Page, type Run } from './geometry';
import { mendLigatures } from './right-to-left';

/** Ligatures, Arabic letter shapes, and radicals that stand for Chinese characters. All else stays as written. */
const GLYPH_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc\u2e80-\u2fdf]+/g;
/** Word's bullets, in the Symbol and Wingdings fonts. */
const SYMBOL_BULLET = /^[\uf0a7\uf0b7\uf076\uf0d8\uf0fc\uf06c\uf06e]/;

export async function readPage(source: PDFPageProxy): Promise<Page> {
  const { items, styles } = await source.getTextContent({ disableNormalization: true });
  const printed = items.filter((item): item is TextItem => 'str' in item && item.str.trim() !== '');
  await mendLigatures(printed, source);
  if (isSetDownward(printed))
    for (const item of printed) if (UNSPACED.test(item.str) || /^\w$/.test(item.str)) item.dir = 'ttb';

  // Text that runs another way than most of the page is a margin stamp, a watermark or an axis label.
  const turn =
    commonest(printed, directionOf, ({ str, transform: [a, b] }) => str.length * Math.hypot(a, b)) ?? 0;
  const view = source.getViewport({ scale: 1, rotation: 90 * Math.round(turn / 90) });
  const runs = printed
    .filter((item) => Math.abs(((directionOf(item) - turn + 540) % 360) - 180) <= 10)
    .map((item): Run => {
      const [a, b, c, d, left, y] = Util.transform(view.transform, item.transform);
      const vertical = item.dir === 'ttb';
      return {
        text: item.str.replace(GLYPH_FORMS, (forms) => forms.normalize('NFKC')).replace(SYMBOL_BULLET, '•'),
        left,
        right: left + (vertical ? item.height : item.width) * source.userUnit,
        y,
        size: Math.abs(a * d - b * c) / Math.hypot(a, b) || 1,
        font: item.fontName,
        monospaced: styles[item.fontName]?.fontFamily === 'monospace',
      };
    });
  return { number: source.pageNumber, height: view.height, runs };
}

/** Browsers print vertical Chinese and Japanese a letter at a time, in a horizontal font. */
function isSetDownward(items: TextItem[]): boolean {
  const stacked = items.filter(({ str, height, transform }, index) => {
    const [x, y] = items[index + 1]?.transform.slice(4) ?? [];
    const drop = (transform[5] - y) / height;
    return (
      str.length === 1 &&
      UNSPACED.test(str) &&
      Math.abs(transform[4] - x) < 0.1 * height &&
      drop > 0.7 &&
      drop < 1.3
    );
  });
  return stacked.length > 0.5 * items.length;
}

/** Degrees anticlockwise, to the nearest ten. Vertical writing reads like a page turned on its side. */
function directionOf({ transform: [a, b], dir }: TextItem): number {
  const degrees = (Math.atan2(b, a) * 180) / Math.PI - (dir === 'ttb' ? 90 : 0);
  return (10 * Math.round(degrees / 10) + 360) % 360;
}
