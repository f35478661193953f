/** Cuts a body into the runs of text that the reader draws. Everything is offsets into the unchanged body. */
import type { Outline } from '#shared/outline';
import type { Span } from '#shared/summary';

export interface Line extends Span {
  /** Whether an empty line comes before it. */
  afterGap: boolean;
  heading: boolean;
  /** Set on the first line to start on a page. */
  page?: number;
}

/** Consecutive lines, which the browser lays out together when they near the screen. */
export interface Block extends Span {
  lines: Line[];
}

const BLOCK_LENGTH = 6000;

export function toBlocks(body: string, { headings, pages }: Outline): Block[] {
  const headingStarts = new Set(headings.map(({ start }) => start));
  let nextPage = 0;
  const blocks: Block[] = [];
  let afterGap = false;
  let start = 0;
  for (const text of body.split('\n')) {
    const line: Line = { start, end: start + text.length, afterGap, heading: headingStarts.has(start) };
    start = line.end + 1;
    afterGap = text.trim() === '';
    if (afterGap) continue;
    while (pages[nextPage]?.start <= line.start) line.page = pages[nextPage++].number;
    const block = blocks.at(-1);
    if (block && line.end - block.start <= BLOCK_LENGTH) {
      block.lines.push(line);
      block.end = line.end;
    } else blocks.push({ start: line.start, end: line.end, lines: [line] });
  }
  return blocks;
}

/** Marking more than this helps no reader, and would stall the page. */
const MOST_MATCHES = 5000;
/** No word starts between two such letters. Scripts without spaces have no such rule. */
const MID_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}/u;

const WORD = /[\p{L}\p{N}](?:\S*[\p{L}\p{M}\p{N}])?/gu;
const PHRASE = /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/gu;

/** Where the words of a search occur in a text, in any letter case. */
export function findMatches(text: string, query: string): Span[] {
  // Every second part is in quotation marks, and so one phrase.
  const words = query.split(/["“”]/).flatMap((part, index) => part.match(index % 2 ? PHRASE : WORD) ?? []);
  if (words.length === 0) return [];
  const choices = words
    .sort((a, b) => b.length - a.length)
    .map((word) =>
      word
        .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
        .replace(/['’]/g, "['’]")
        .replace(/\s+/g, '\\s+'),
    );
  const matches: Span[] = [];
  for (const { index: start, 0: found } of text.matchAll(new RegExp(choices.join('|'), 'giu'))) {
    if (start > 0 && MID_WORD.test(text.slice(start - 1, start + 1))) continue;
    if (matches.push({ start, end: start + found.length }) === MOST_MATCHES) break;
  }
  return matches;
}

/** The words of a reworded sentence that its passage lacks. A changed name or number is among them. */
export function unsupportedWords(text: string, passage: string): Span[] {
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const known = new Set(Array.from(segmenter.segment(passage), ({ segment }) => segment.toLowerCase()));
  return [...segmenter.segment(text)]
    .filter(({ segment, isWordLike }) => isWordLike && !known.has(segment.toLowerCase()))
    .map(({ index, segment }) => ({ start: index, end: index + segment.length }));
}
