/** A whole document as rows that the model can read. */
import { countUnits, tokensOfUnit } from '#shared/units';
import type { Document } from '../../text/document';
import type { Reader } from './reader';
import { encodeSentence } from './rows';

export interface Passage {
  tokens: number[];
  /** For each token: its sentence, and where in the document it ends. */
  sentences: number[];
  ends: number[];
  /** For each unit: its first token, and the one after its last. */
  units: [number, number][];
}

/** Whole sentences side by side. Only one that is longer than a row is cut. */
export function toPassages(document: Document, { tokenizer, length, model }: Reader): Passage[] {
  const passages: Passage[] = [];
  document.sentences.forEach(({ text, start }, sentence) => {
    const { ids, ends } = encodeSentence(text, tokenizer);
    ids.forEach((id, i) => {
      const room = length - (passages.at(-1)?.tokens.length ?? length);
      if (room === 0 || (i === 0 && ids.length > room))
        passages.push({ tokens: [], sentences: [], ends: [], units: [] });
      const passage = passages[passages.length - 1];
      passage.tokens.push(id);
      passage.sentences.push(sentence);
      passage.ends.push(start + ends[i]);
    });
  });
  const { window } = model.shape;
  for (const passage of passages) {
    const count = passage.tokens.length;
    passage.units = Array.from({ length: countUnits(count, window) }, (_, unit) =>
      tokensOfUnit(unit, count, window),
    );
  }
  return passages;
}

/** A unit belongs to the sentence that it starts in. */
export const sentencesOfUnits = ({ units, sentences }: Passage): number[] =>
  units.map(([first]) => sentences[first]);

/** Each sentence's mean over its units, from the values of each passage's units. One with no unit has 0. */
export function meanBySentence(
  passages: Passage[],
  values: ArrayLike<number>[],
  count: number,
): Float64Array {
  const [sums, units] = [new Float64Array(count), new Float64Array(count)];
  passages.forEach((passage, p) =>
    sentencesOfUnits(passage).forEach((sentence, unit) => {
      sums[sentence] += values[p][unit];
      units[sentence]++;
    }),
  );
  return sums.map((sum, i) => sum / (units[i] || 1));
}
