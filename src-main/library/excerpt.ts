/** The short passages of the list. */
import type { Span } from '#shared/summary';
import { isUnspaced } from './search-text';

const LENGTH = 200;
const LEAD_IN = 40;
/** The passage is chosen among this many of a text's first matches. */
const MATCHES_WEIGHED = 50;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
/** What the index ignores inside a word: accents, vowel points, soft hyphens and joiners. */
const IGNORED = '[\\u0300-\\u036f\\u05b0-\\u05bc\\u064b-\\u0652\\u0640\\u00ad\\u200c\\u200d]*';
/** Spaces and punctuation, listed because a Unicode property would take longer to compile than a search takes. */
const SEPARATOR =
  '[\\s!-/:-@[-`{-~\\u00a1-\\u00bf\\u060c\\u0964\\u1361-\\u1368\\u2010-\\u205e\\u3001-\\u3004\\u3008-\\u3011\\u30fb\\uff01-\\uff0f]{1,4}';

/** One short line of `text`, from `start` on. */
export function excerptOf(text: string, start = 0): string {
  const passage = text
    .slice(start, start + LENGTH)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cs}/gu, '')
    .trim();
  return `${start > 0 ? '…' : ''}${passage}${text.slice(start + LENGTH).trim() ? '…' : ''}`;
}

const baseOf = (letter: string): string => letter.normalize('NFKD').replace(/(?<=[a-zе])\p{M}+/gu, '');

/** Each plain letter or digit, with the accented and full-width forms that the index takes for it. */
const VARIANTS = new Map<string, string>();
for (const [first, last] of [
  [0xe0, 0x24f],
  [0x451, 0x451],
  [0x1e00, 0x1eff],
  [0xff10, 0xff5a],
]) {
  for (let code = first; code <= last; code++) {
    const base = baseOf(String.fromCharCode(code));
    if (/^[a-zе\d]$/.test(base)) VARIANTS.set(base, (VARIANTS.get(base) ?? base) + String.fromCharCode(code));
  }
}

/** A pattern for the ways in which a text may spell one part of a query. */
function spell(part: string): string {
  const plain = part.normalize().toLowerCase();
  const words = plain.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const spellLetter = (letter: string): string => `[${VARIANTS.get(baseOf(letter)) ?? letter}]${IGNORED}`;
  return words.map((word) => [...word].map(spellLetter).join('')).join(SEPARATOR);
}

/** Whether a word goes on across this offset. Unspaced scripts may be cut anywhere. */
function isInsideWord(text: string, offset: number): boolean {
  const around = [text.charAt(offset - 1), text.charAt(offset)];
  return around.every((character) => WORD_CHARACTER.test(character) && !isUnspaced(character));
}

/** The passage that spells most of a query, and whether that is all of it; nothing if the text spells none. */
export type Excerpter = (
  text: string,
) => { found: { excerpt: string; matches: Span[] }; complete: boolean } | undefined;

/** With `unfinished`, the last part need only be the start of a word. */
export function createExcerpter(parts: string[], { unfinished }: { unfinished: boolean }): Excerpter {
  const patterns = parts.map((part) => new RegExp(spell(part), 'giu'));

  function locate(text: string, pattern: RegExp): Span[] {
    const mayGoOn = unfinished && pattern === patterns.at(-1);
    const spans: Span[] = [];
    for (const { index: start, 0: spelled } of text.matchAll(pattern)) {
      const end = start + spelled.length;
      if (isInsideWord(text, start) || (isInsideWord(text, end) && !mayGoOn)) continue;
      if (spans.push({ start, end }) === MATCHES_WEIGHED) break;
    }
    return spans;
  }

  return (text) => {
    const located = patterns.map((pattern) => locate(text, pattern));
    let best = { at: 0, parts: 0 };
    for (const at of located.flatMap((spans) => spans.map(({ start }) => start)).sort((a, b) => a - b)) {
      const near = located.filter((spans) =>
        spans.some(({ start, end }) => start >= at && end <= at + LENGTH - LEAD_IN),
      );
      if (Math.max(near.length, 1) > best.parts) best = { at, parts: Math.max(near.length, 1) };
      if (best.parts === parts.length) break;
    }
    if (best.parts === 0) return undefined;
    const from = best.at - LEAD_IN;
    const excerpt = excerptOf(text, from <= 0 ? 0 : from + text.slice(from, best.at).search(/\s/) + 1);
    const spans = patterns.flatMap((pattern) => locate(excerpt, pattern));
    return { found: { excerpt, matches: mergeSpans(spans) }, complete: best.parts === parts.length };
  };
}

function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}
