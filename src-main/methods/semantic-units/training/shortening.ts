/**
 * Examples that teach the decoder to leave out low-weight units, and to stay grammatical. Some spans are marked
 * as low and pruned from the target; others are marked but cannot go, and stay in it. No summary is read.
 */
import type { Phase } from '#shared/schedule';
import type { Span } from '#shared/summary';
import { randomBelow, type Random } from '../../../neural/random';
import type { Document } from '../../../text/document';
import type { Tokenizer } from '../../../text/subwords';
import { findCuts, overlap } from '../cuts';
import { encodeSentence, piecesIn, shortenedRow, type Row } from '../rows';

/** The share of shortened sentences that also have a marked span that must stay. */
const DECOY_RATE = 0.25;
const LONGEST_DECOY = 8;

function drawDecoy(text: string, random: Random): Span {
  const words = [...text.matchAll(/\S+/g)];
  const first = randomBelow(random, words.length);
  const last = words[Math.min(words.length - 1, first + randomBelow(random, LONGEST_DECOY))];
  return { start: words[first].index, end: last.index + last[0].length };
}

/** A row for each excerpt, from its second sentence on, as its first may be cut. One that has no second gets none. */
export async function shorteningRows(
  excerpts: Document[],
  { phase, tokenizer, random }: { phase: Phase; tokenizer: Tokenizer; random: Random },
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

  const rows = excerpts.map(() => ({
    tokens: [] as number[],
    low: [] as boolean[],
    dropped: [] as boolean[],
  }));
  sentences.forEach(({ row, text, encoded }, i) => {
    const shortened = random.next() < phase.shortenRate;
    const cuts = shortened ? allCuts[i] : [];
    const decoys = shortened && random.next() < DECOY_RATE ? [drawDecoy(text, random)] : [];
    rows[row].tokens.push(...encoded.ids);
    rows[row].dropped.push(...piecesIn(encoded, cuts));
    rows[row].low.push(
      ...piecesIn(encoded, [...cuts, ...decoys.filter((decoy) => !cuts.some((cut) => overlap(cut, decoy)))]),
    );
  });
  return rows.map(({ tokens, low, dropped }) => {
    const row = shortenedRow(
      [...tokens, tokenizer.end].slice(0, phase.inputLength),
      low.slice(0, phase.inputLength),
      dropped,
    );
    return row.targets.length > 1 ? row : undefined;
  });
}
