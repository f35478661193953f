import type { Span } from './summary';

/** A document's structure, as offsets into its body text, in order. */
export interface Outline {
  /** Each is a paragraph of its own in the body. */
  headings: Span[];
  /** Where each page's text starts. `number` counts the file's pages from 1. Empty for formats without pages. */
  pages: { start: number; number: number }[];
  /** Pages whose text is missing from the body, being pictures or garbled. Unset if there are none. */
  unreadPages?: number[];
}

export function pageAt({ pages }: Outline, offset: number): number | undefined {
  return pages.findLast(({ start }) => start <= offset)?.number;
}

export function emptyOutline(): Outline {
  return { headings: [], pages: [] };
}
