/** Sentence boundaries: proposed at punctuation, checked against their context, and forced by the layout. */
import type { Span } from '#shared/summary';
import type { Profile } from './profiles';
import { characterClass, hasWord } from './words';

/** Text with no sentence ending, such as a raw transcript, is cut into pieces no longer than this. */
const LONGEST_SENTENCE = 1000;

const SPACED_ELLIPSIS = /(?:\. ){2}\.(?= +\p{Lu})/gu;
/** Closing quotes and brackets, further stops, and citations as in "rose.[1,2]" or "rose.12,13". */
const TAIL =
  /(?:[\p{Sentence_Terminal}…\p{Pe}\p{Pf}"']| ?''| [.”)](?=\s|$)| ?\[\d[\d,;\s–-]{0,40}\]|(?<=\p{L}{3}\.)\d{1,3}(?:[,–-]\d{1,3}){0,12}(?=\s+\p{Lu}|\s*$))*/uy;
/** Abbreviations that go on when a number or bracket follows: "Fig. 2", "et al. (2019)". */
const BEFORE_NUMBER =
  /^(?:al|figs?|eqs?|eqn|refs?|nos?|vols?|pp?|ch|sec|art|tab|ca|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/;
const LIST_ITEM = /^(?:[-*•‣◦–]|\(?(?:\d{1,3}|[a-z])[.)])\s/;

/** Whether the mark that closes `before` ends a sentence. */
function endsSentence(before: string, after: string, { profile, cased }: Context): boolean {
  const mark = /[.?!…](?=[^\p{L}]*$)/u.exec(before)?.[0];
  if (!mark || /[。！？]\P{L}*$/u.test(before)) return true;
  if (/\p{Lo}{2} ?.$/u.test(before) && /^\p{Lo}{2}/u.test(after)) return true;
  if (/^\S/.test(after)) return /\p{Ll}{2}.$/u.test(before) && /^\p{Lu}\p{Ll}+\s/u.test(after);
  if (/^\s*[,;:]/.test(after)) return false;
  // A word such as "mRNA" or "p53" may open a sentence.
  if (cased && /^\s*(?:[—–-]\s*)?\p{Ll}+(?![\p{L}\p{N}])/u.test(after)) return false;
  if (/(?:^|\n)[ \t]*(?:\d{1,3}(?:\.\d{1,3})*|[IVX]{1,4})\.$/.test(before)) return false;

  const word = /(?:^|[\s(["“«])([\p{L}.]+) ?\.$/u.exec(before)?.[1];
  if (!word) return true;
  if (profile.definition.code !== 'en' && /^(?:\p{Lu}\.)*\p{Lu}$/u.test(word)) return false;
  const lower = word.toLowerCase();
  if (BEFORE_NUMBER.test(lower) && /^\s*(?:[([\d]|S\d)/.test(after)) return false;
  return !profile.abbreviations.has(lower);
}

interface Context {
  profile: Profile;
  /** Whether the text starts its sentences with capitals, so that a small letter means "goes on". */
  cased: boolean;
}

/** In tokenized text a closing quote stands apart from its sentence, like an opening one. */
function closesQuote(text: string, start: number, end: number): boolean {
  return text.startsWith(' " ', end) && text.slice(start, end).split('"').length % 2 === 0;
}

function* cutAtEndings(text: string, block: Span, endings: number[], context: Context): Generator<Span> {
  let start = block.start;
  for (const ending of endings) {
    if (ending <= start) continue;
    TAIL.lastIndex = ending;
    let end = ending + (TAIL.exec(text)?.[0].length ?? 0);
    if (end - start < LONGEST_SENTENCE && closesQuote(text, start, end)) end += 2;
    if (end >= block.end) break;
    const before = text.slice(Math.max(block.start, end - 60), end);
    if (!endsSentence(before, text.slice(end, end + 40), context)) continue;
    if (!hasWord(text.slice(Math.max(start, end - LONGEST_SENTENCE), end))) continue;
    yield { start, end };
    start = end;
  }
  yield { start, end: block.end };
}

/** Whether the break between two lines is the writer's, and not where a long line was wrapped. */
function isHardBreak(line: string, next: string): boolean {
  if (line === '' || next === '' || LIST_ITEM.test(next)) return true;
  if (/[,-]$/.test(line) || /^\p{Ll}/u.test(next)) return false;
  const hadRoom = line.length + next.search(/\s|$/) < 0.7 * next.length;
  return hadRoom || line.length > 200 || (line.length < 25 && next.length < 25);
}

/** Paragraphs, headings and list items: no sentence crosses from one into another. */
function* blocksOf(text: string): Generator<Span> {
  let start = 0;
  let previous = '';
  for (const { 0: raw, index } of text.matchAll(/[^\n\r\f\u2029]*(?:\r\n|[\n\r\f\u2029]|$)/g)) {
    const line = raw.trim();
    if (previous !== '' && isHardBreak(previous, line)) {
      yield { start, end: index };
      start = index;
    }
    previous = line;
  }
  yield { start, end: text.length };
}

function* cutToLength(text: string, span: Span): Generator<Span> {
  let { start } = span;
  while (span.end - start > LONGEST_SENTENCE) {
    const from = start + LONGEST_SENTENCE / 4;
    const window = text.slice(from, start + LONGEST_SENTENCE);
    const pause = [/[;\n]\s*/, /[,，、]\s/, /\s/, /[^\ud800-\udfff]/u]
      .map((p) => p.exec(window))
      .find(Boolean);
    const end = pause ? from + pause.index + pause[0].length : from;
    yield { start, end };
    start = end;
  }
  yield { start, end: span.end };
}

function trim(text: string, { start, end }: Span): Span {
  const inner = text.slice(start, end);
  return { start: end - inner.trimStart().length, end: start + inner.trimEnd().length };
}

const endsOf = (text: string, pattern: RegExp): number[] =>
  Array.from(text.matchAll(pattern), (match) => match.index + match[0].length);

/**
 * The sentences of a text, in order and without overlap; every word is in one of them.
 * `proposed` are a tokenizer's own endings. Without them, every terminal mark of any script is proposed.
 */
export function splitSentences(text: string, profile: Profile, proposed?: number[]): Span[] {
  const ownEndings = new RegExp(`[${characterClass(profile.definition.endings)}]+`, 'gu');
  const endings = proposed
    ? [...proposed, ...endsOf(text, SPACED_ELLIPSIS), ...endsOf(text, ownEndings)].sort((a, b) => a - b)
    : endsOf(text, profile.terminal);
  const context = {
    profile,
    cased:
      endsOf(text, /(?:^|[.?!]\s+)\p{Lu}/gu).length > endsOf(text, /[.?!](?<=\p{L}{4} ?.)\s+\p{Ll}/gu).length,
  };
  const sentences: Span[] = [];
  let next = 0;
  for (const block of blocksOf(text)) {
    const first = next;
    while (next < endings.length && endings[next] <= block.end) next++;
    const inBlock = sentences.length;
    for (const span of cutAtEndings(text, block, endings.slice(first, next), context)) {
      for (const piece of cutToLength(text, span)) {
        const { start, end } = trim(text, piece);
        if (hasWord(text.slice(start, end))) sentences.push({ start, end });
        else if (start < end && sentences.length > inBlock) sentences[sentences.length - 1].end = end;
      }
    }
  }
  return sentences;
}
