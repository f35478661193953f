/** Sentences of any length, laid side by side in rows of one length, so that one traced graph serves all. */
import { ints, type Value } from '../../../neural/values';
import { FEATURES_PER_WORD } from './features';

export const ROW_LENGTH = 96;
/** Each sentence is followed by an empty place, which keeps convolutions from reading across. */
export const LONGEST_PIECE = ROW_LENGTH - 1;

export interface Placed {
  /** Which of the packed sentences. */
  index: number;
  /** Where its first word is in the batch's flat [rows × ROW_LENGTH] layout. */
  at: number;
}

/** Best-fit packing, in the given order, into batches of `rows` rows. */
export function pack(lengths: number[], order: number[], rows: number): Placed[][] {
  const batches: Placed[][] = [];
  const rowsWithRoom: number[][] = Array.from({ length: ROW_LENGTH + 1 }, () => []);
  let rowCount = 0;
  for (const index of order) {
    const needed = lengths[index] + 1;
    let room = needed;
    while (room < ROW_LENGTH && rowsWithRoom[room].length === 0) room++;
    const row = rowsWithRoom[room].pop() ?? rowCount++;
    (batches[Math.floor(row / rows)] ??= []).push({
      index,
      at: (row % rows) * ROW_LENGTH + ROW_LENGTH - room,
    });
    rowsWithRoom[room - needed].push(row);
  }
  return batches;
}

/** `features` is [FEATURES_PER_WORD, places]. `sentences` numbers each word's sentence from 1; empty places are 0. */
export function layOut(
  batch: Placed[],
  rows: number,
  encode: (index: number) => number[][],
): Record<'features' | 'sentences', Value<Int32Array>> {
  const places = rows * ROW_LENGTH;
  const features = ints([FEATURES_PER_WORD, places]);
  const sentences = ints([rows, ROW_LENGTH]);
  batch.forEach(({ index, at }, number) => {
    encode(index).forEach((ids, i) => {
      for (let f = 0; f < FEATURES_PER_WORD; f++) features.data[f * places + at + i] = ids[f];
      sentences.data[at + i] = number + 1;
    });
  });
  return { features, sentences };
}
