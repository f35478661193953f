/** Cuts a text into the runs that are drawn marked and unmarked. */
import type { Span } from '#shared/summary';

export interface Piece extends Span {
  /** The index of the span that covers this piece. */
  inside?: number;
}

/** In source order, without those that overlap an earlier one: the form that `cut` takes. */
export function disjoint<S extends Span>(spans: readonly S[]): S[] {
  const kept: S[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.end > span.start && span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  }
  return kept;
}

/** The index of the first of these disjoint spans that ends after an offset. */
export function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Divides a range into the pieces that disjoint spans cover, and those between them. */
export function cut(range: Span, spans: readonly Span[]): Piece[] {
  const pieces: Piece[] = [];
  let at = range.start;
  for (let index = firstEndingAfter(spans, at); spans[index]?.start < range.end; index++) {
    const start = Math.max(at, spans[index].start);
    if (start > at) pieces.push({ start: at, end: start });
    at = Math.min(range.end, spans[index].end);
    pieces.push({ start, end: at, inside: index });
  }
  if (at < range.end) pieces.push({ start: at, end: range.end });
  return pieces;
}
