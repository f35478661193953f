/**
 * The default's second round: decoding that is constrained to copy the sentence or to leap over a safe cut.
 * So it can write no word that the source lacks. All of a draft is checked in one pass of the decoder.
 */
import type { Span, SummarySentence } from '#shared/summary';
import type { Document } from '../../text/document';
import { findCuts, type Cut } from './cuts';
import { readRow, type Reader } from './reader';
import { encodeSentence, piecesIn, shortenedRow } from './rows';

/** The cuts at which the decoder, told that their units weigh little, prefers the token after to the cut's first. */
async function approve(reader: Reader, text: string, cuts: Cut[]): Promise<Cut[]> {
  const { model, tokenizer, length } = reader;
  const { width } = model.shape;
  const encoded = encodeSentence(text, tokenizer);
  const tokens = [...encoded.ids, tokenizer.end];
  const furniture = cuts.filter((cut) => cut.furniture);
  if (!model.shortens || tokens.length > length || furniture.length === cuts.length) return furniture;

  const low = piecesIn(encoded, cuts);
  const row = shortenedRow(tokens, low, low);
  const { states } = await readRow(reader, row);
  const logit = (place: number, token: number): number =>
    states
      .subarray(place * width, (place + 1) * width)
      .reduce((sum, value, i) => sum + value * model.weights.pieces.data[token * width + i], 0);
  const refused = cuts.find((cut) => {
    const first = piecesIn(encoded, [cut]).indexOf(true);
    const place = row.sources.findIndex((source) => source > first);
    return !cut.furniture && (first < 0 || logit(place, row.targets[place]) < logit(place, tokens[first]));
  });
  return refused
    ? approve(
        reader,
        text,
        cuts.filter((cut) => cut !== refused),
      )
    : cuts;
}

export function applyCuts(text: string, cuts: Span[]): string {
  const kept = cuts.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  // Once "But" is gone, the next word opens the sentence; "mRNA" and "p53" keep their case.
  return /^\P{L}*\p{Lu}/u.test(text)
    ? kept.replace(/^\p{Ll}(?=\p{Ll}*(?![\p{L}\p{N}]))/u, (letter) => letter.toUpperCase())
    : kept;
}

/** `isLow` is given a cut, and its sentence, as spans of the document. */
export async function shortenSentence(
  reader: Reader,
  document: Document,
  index: number,
  isLow: (cut: Span, sentence: Span) => boolean,
): Promise<SummarySentence> {
  const sentence = document.sentences[index];
  const { text, start } = sentence;
  const [safe] = await findCuts([{ document, index }]);
  const low = safe.filter(
    (cut) => cut.furniture || isLow({ start: start + cut.start, end: start + cut.end }, sentence),
  );
  const cuts = await approve(reader, text, low);
  return cuts.length === 0 ? sentence : { ...sentence, text: applyCuts(text, cuts), generated: true };
}
