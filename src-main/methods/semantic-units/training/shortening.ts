/**
 * Examples that teach the decoder to leave out low-weight units, and to stay grammatical. Some spans are marked
 * as low and pruned from the target; others are marked but cannot go, and stay in it. Some sentences
 * lose their units altogether, as the paper's filter makes them. No summary is read.
 */
import type { Phase } from '#shared/schedule';
import type { Span } from '#shared/summary';
import { tokensOfUnit, type Window } from '#shared/units';
import { randomBelow, type Random } from '../../../neural/random';
import type { Document } from '../../../text/document';
import type { Tokenizer } from '../../../text/subwords';
import { findCuts, overlap } from '../cuts';
import { encodeSentence, piecesIn, shortenedRow, unitsOf, type Row } from '../rows';

/** The share of shortened sentences that also have a marked span that must stay. */
const DECOY_RATE = 0.25;
const LONGEST_DECOY = 8;
const FILTER_RATE = 0.15;

function drawDecoy(text: string, random: Random): Span {
  const words = [...text.matchAll(/\S+/g)];
  const first = randomBelow(random, words.length);
  const last = words[Math.min(words.length - 1, first + randomBelow(random, LONGEST_DECOY))];
  return { start: words[first].index, end: last.index + last[0].length };
}

/** A row for each excerpt, from its second sentence on, as its first may be cut. One that has no second gets none. */
export async function shorteningRows(
  excerpts: Document[],
  {
    phase,
    window,
    tokenizer,
    random,
  }: { phase: Phase; window: Window; tokenizer: Tokenizer; random: Random },
): Promise<(Row | undefined)[]> {
  const sentences = excerpts.flatMap((document, row) => {
    let room = phase.inputLength;
    return document.sentences.flatMap(({ text }, index) => {
      if (index === 0 || room <= 0) return [];
      const encoded = encodeSentence(text, tokenizer);
      room -= encoded.ids.length;
      return { document, index, row, text, encoded };
    });
  });
  const allCuts = await findCuts(sentences);

  const marks = excerpts.map(
    (): { token: number; low: boolean; dropped: boolean; filtered: boolean }[] => [],
  );
  sentences.forEach(({ row, text, encoded }, i) => {
    const shortened = random.next() < phase.shortenRate;
    const filtered = shortened && random.next() < FILTER_RATE;
    const cuts = shortened && !filtered ? allCuts[i] : [];
    const decoys = shortened && random.next() < DECOY_RATE ? [drawDecoy(text, random)] : [];
    const dropped = piecesIn(encoded, cuts);
    const low = piecesIn(encoded, [
      ...cuts,
      ...decoys.filter((decoy) => !cuts.some((cut) => overlap(cut, decoy))),
    ]);
    marks[row].push(
      ...encoded.ids.map((token, k) => ({ token, low: low[k], dropped: filtered || dropped[k], filtered })),
    );
  });
  return marks.map((all) => {
    const fitting = [...all, { token: tokenizer.end, low: false, dropped: false, filtered: false }].slice(
      0,
      phase.inputLength,
    );
    const row = shortenedRow(
      fitting.map(({ token }) => token),
      fitting.map(({ low }) => low),
      fitting.map(({ dropped }) => dropped),
    );
    const units = unitsOf(row, window).filter(
      (unit) => !fitting[tokensOfUnit(unit, fitting.length, window)[0]].filtered,
    );
    return units.length > 1 ? { ...row, units } : undefined;
  });
}
