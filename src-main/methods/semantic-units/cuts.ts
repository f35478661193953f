/**
 * The parts of a sentence that can go without breaking it or changing its claim. They are what training leaves
 * out of its targets, and all that the decoder may leave out of a summary.
 */
import type { Span } from '#shared/summary';
import type { Document, Token } from '../../text/document';
import { profileOf, type Profile } from '../../text/profiles';
import { countWords } from '../../text/words';
import { loadParser } from '../noun-phrase/parser/parser';
import { toTree, type Tree } from '../noun-phrase/syntax';
import { datelineLength } from '../selection/layout';
import { asides } from './asides';

/** Offsets in the sentence's text. Furniture, such as a dateline, is no part of what the sentence says. */
export interface Cut extends Span {
  furniture?: true;
}

const FEWEST_WORDS_LEFT = 6;
const CITATION = / ?\[\d[\d,;\s–-]*\](?= ?[.,;:]| ?$)/g;
const BRACKETS = / \(([^()]+)\)(?=[\s.,;:]|$)/g;
const QUOTATION = /["“«][^"”»]*(?:["”»]|$)|^[^"“«]*[”»]|(?<!\S)['‘](?!s\b).*(?:['’](?!\p{L})|$)/gu;

const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Brackets that hold an abbreviation or a list's mark stay, since later words lean on them. */
function bracketedAsides(text: string): Span[] {
  return spansOf(text, BRACKETS).filter(({ start, end }) => {
    const inner = text.slice(start + 2, end - 1).trim();
    return /\s/.test(inner) || /^[$£€]?\d[\d.,]+\w?$/.test(inner);
  });
}

function cutsOf(
  text: string,
  { cues }: Profile,
  parsed?: { tree: Tree; tokens: Token[]; offset: number },
): Cut[] {
  const opening = datelineLength(text);
  const connective = cues.connective?.exec(text.slice(opening).toLowerCase())?.[0] ?? '';
  const start =
    opening +
    (connective && /^\p{L}/u.test(connective)
      ? connective.length + /^[\s,]*/.exec(text.slice(opening + connective.length))![0].length
      : 0);
  const furniture = [...(start > 0 ? [{ start: 0, end: start }] : []), ...spansOf(text, CITATION)];

  // Without the language's negations and hedges, nothing that holds words is known to be safe.
  const { guard } = cues;
  const candidates = !guard
    ? []
    : [
        ...bracketedAsides(text),
        ...(parsed ? asides(parsed.tree, cues) : []).map(([first, last]) => ({
          start: parsed!.tokens[first - 1].end - parsed!.offset,
          end: parsed!.tokens[last].end - parsed!.offset,
        })),
      ].filter(({ start, end }) => !guard.test(text.slice(start, end).toLowerCase()));

  // An odd straight quote may open or close, so either side of it may be someone's exact words.
  const quoted =
    text.split('"').length % 2 === 0 ? [{ start: 0, end: text.length }] : spansOf(text, QUOTATION);
  const isWhole = (cut: Span): boolean =>
    quoted.every((quote) => !overlap(cut, quote) || (cut.start <= quote.start && cut.end >= quote.end)) &&
    text.slice(cut.start, cut.end).split('(').length === text.slice(cut.start, cut.end).split(')').length;

  const cuts: Cut[] = [];
  let left = countWords(text);
  const longestFirst = candidates.filter(isWhole).sort((a, b) => b.end - b.start - (a.end - a.start));
  for (const cut of [...furniture.map((span): Cut => ({ ...span, furniture: true })), ...longestFirst]) {
    const words = countWords(text.slice(cut.start, cut.end));
    if (left - words < FEWEST_WORDS_LEFT || cuts.some((other) => overlap(cut, other))) continue;
    left -= words;
    cuts.push(cut);
  }
  return cuts.sort((a, b) => a.start - b.start);
}

/** For each of these sentences, cuts that do not overlap, in order. Any of them can be taken together. */
export async function findCuts(sentences: { document: Document; index: number }[]): Promise<Cut[][]> {
  // The rules over trees have been checked on English alone.
  const tokens = sentences.map(({ document, index }) =>
    document.language === 'en' ? document.tokensOf(index) : [],
  );
  const forms = tokens.map((sentence) => sentence.map(({ form }) => form));
  const parses = forms.some(({ length }) => length > 0) ? await (await loadParser()).parse(forms) : [];
  return sentences.map(({ document, index }, i) => {
    const { text, start } = document.sentences[index];
    const parsed =
      forms[i].length > 0
        ? { tree: toTree(forms[i], parses[i]), tokens: tokens[i], offset: start }
        : undefined;
    return cutsOf(text, profileOf(document.language), parsed);
  });
}
