/** From the runs on the pages to the body and its outline. */
import { assemble, type Block } from '../blocks';
import { isRightToLeft } from '../direction';
import type { Text } from '../document';
import { countWords, endsSentence, LABEL, startsSmall } from '../prose';
import { toColumns } from './columns';
import { withoutFootnotes } from './footnotes';
import { withoutFurniture } from './furniture';
import { commonest, groupBy, lengthOf, sizeOf, usualSize, type Page, type Run } from './geometry';
import { joinerFor, type Joiner } from '../hyphens';
import { withoutOverprint } from './overprint';
import { place, toParagraphs, type Paragraph } from './paragraphs';

import { mendBrackets } from './right-to-left';
import { CAPTION, tableLines } from './tables';

type Style = Pick<Run, 'size' | 'font' | 'monospaced'>;

export function layOut(printed: Page[]): Text {
  const single = printed.map((page) => ({ ...page, runs: withoutOverprint(page.runs) }));
  const pages = withoutFurniture(single, usualSize(single.flatMap(({ runs }) => runs)));
  const rightToLeft = pages.map(({ runs }) => isRightToLeft(runs.map(({ text }) => text).join('')));
  const columns = pages.map(({ runs }, index) => toColumns(runs, rightToLeft[index]));
  const body = bodyStyle(columns.flat(2));
  const lines = withoutFootnotes(columns, body.size).flatMap((page, index) => {
    const setting = {
      page: pages[index].number,
      rightToLeft: rightToLeft[index],
      table: tableLines(page, body.size),
    };
    return page.flatMap((column) => place(column, setting));
  });
  const paragraphs = toParagraphs(lines);
  const join = joinerFor(lines.map(({ text }) => text));
  const blocks = paragraphs.map((paragraph, index) => {
    const { text, pages } = joinLines(paragraph, join);
    return { text, pages, kind: kindOf(paragraph, text, body, paragraphs[index + 1]) };
  });

  const title = blocks
    .map((block, index) => ({ ...block, line: paragraphs[index][0] }))
    .filter(
      ({ kind, line }) => kind === 'heading' && line.page === lines[0].page && line.size > 1.15 * body.size,
    )
    .sort((a, b) => b.line.size - a.line.size)[0];
  return { ...assemble(blocks.filter(({ text }) => /[\p{L}\p{N}]/u.test(text))), title: title?.text };
}

/** The largest type that holds much of the running text: notes, references or tables may hold more. */
function bodyStyle(lines: Run[]): Style {
  const wordy = lines.filter(({ text }) => countWords(text) >= 5);
  const sizes = [...groupBy(wordy.length > 0 ? wordy : lines, sizeOf).values()];
  const most = Math.max(...sizes.map(({ length }) => length));
  const usual = sizes.filter(({ length }) => length === most || length > Math.max(5, 0.5 * most));
  const [body = []] = usual.sort((a, b) => b[0].size - a[0].size);
  return {
    size: usualSize(body),
    font: commonest(body, ({ font }) => font, lengthOf) ?? '',
    monospaced: commonest(body, ({ monospaced }) => monospaced, lengthOf) ?? false,
  };
}

function joinLines(paragraph: Paragraph, join: Joiner): Required<Omit<Block, 'kind'>> {
  let text = '';
  const pages: Block['pages'] = [];
  paragraph.forEach((line, index) => {
    if (line.page !== pages.at(-1)?.number) pages.push({ start: text.length, number: line.page });
    const next = paragraph[index + 1];
    text += next ? join(line.text, next.text) : line.text.replace(/\u00ad$/, '');
  });
  return { text: mendBrackets(text), pages };
}

function kindOf(paragraph: Paragraph, text: string, body: Style, next?: Paragraph): Block['kind'] {
  const [first] = paragraph;
  const isCode =
    !body.monospaced && paragraph.every(({ monospaced }) => monospaced) && /[=(){}<>_;$]/.test(text);
  if (first.inTable || (isCode && !endsSentence(text))) return 'aside';
  const words = countWords(text);
  const label = words < 6 && !endsSentence(text);
  if (words === 0 || (label && first.size < 0.8 * body.size)) return 'data';
  if (words > 30 || paragraph.length > 5 || CAPTION.test(text) || !/\p{L}{2}/u.test(text)) return 'paragraph';

  const stops = /[.。,;，；][”’"]?$/.test(text);
  if (first.size > 1.12 * body.size) return stops && words > 5 ? 'paragraph' : 'heading';
  if (
    stops ||
    words > 16 ||
    paragraph.length > 3 ||
    startsSmall(text.replace(LABEL, '').trimStart()) ||
    first.size < 0.85 * body.size ||
    !next
  )
    return 'paragraph';
  const setOff =
    paragraph.every(({ font, oneFont }) => oneFont && font !== body.font) &&
    !first.monospaced &&
    (first.font !== next[0].font || first.size > next[0].size + 0.3);
  const capitals = /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
  const bulleted = /^[^\p{L}\p{N}([（]/u.test(text) && LABEL.test(text);
  return (setOff || capitals) && !bulleted ? 'heading' : 'paragraph';
}
