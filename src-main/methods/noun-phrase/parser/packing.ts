/** Sentences as the parser's inputs. */
import { pack, type Placed } from '../../../neural/packing';
import { ints, type Value } from '../../../neural/values';
import { FEATURES_PER_WORD } from './features';

export const ROW_LENGTH = 64;
/** Each sentence is followed by an empty place, which keeps convolutions from reading across. */
export const LONGEST_PIECE = ROW_LENGTH - 1;

export function packSentences(lengths: number[], order: number[], rows: number): Placed[][] {
  return pack(
    lengths.map((length) => length + 1),
    order,
    { rows, length: ROW_LENGTH },
  );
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
