/** Pairs of sentences as orderBERT's inputs. */
import { pack, type Placed } from '../../neural/packing';
import { floats, ints, type Value, type Values } from '../../neural/values';
import type { Tokenizer } from '../../text/subwords';
import { READOUTS, ROW_LENGTH } from './network';

export type Pair = [first: string, second: string];

export interface EncodedPair {
  /** [CLS], the first sentence and [SEP]; then the second and [SEP]. */
  segments: [number[], number[]];
}

/** A sentence's place in a text shows mostly in how it starts. */
const LONGEST_SENTENCE = 40;
/** Shorter pairs take up this much, so that a row never holds more than `ROW_LENGTH / SHORTEST_PAIR`. */
const SHORTEST_PAIR = 32;

export function encodePair([first, second]: Pair, { encode, start, end }: Tokenizer): EncodedPair {
  const [a, b] = [first, second].map((text) => encode(text, LONGEST_SENTENCE).ids.slice(0, LONGEST_SENTENCE));
  return {
    segments: [
      [start, ...a, end],
      [...b, end],
    ],
  };
}

export function packPairs(pairs: EncodedPair[], rows: number): Placed[][] {
  const sizes = pairs.map(({ segments: [a, b] }) => Math.max(SHORTEST_PAIR, a.length + b.length));
  return pack(sizes, [...sizes.keys()], { rows, length: ROW_LENGTH });
}

export const mostPairs = (rows: number): number => (rows * ROW_LENGTH) / SHORTEST_PAIR;

/** `table` holds the vectors of the pieces. */
export function layOutPairs(
  batch: Placed[],
  all: EncodedPair[],
  rows: number,
  table: Value<Float32Array>,
): Values {
  const [count, width] = [rows * ROW_LENGTH, table.shape[1]];
  const [pieces, pooling] = [floats([count, width]), floats([READOUTS * mostPairs(rows), count])];
  const [pairs, places, types] = [ints([rows, ROW_LENGTH]), ints([count]), ints([count])];
  batch.forEach(({ index, at: first }, pair) => {
    const { segments } = all[index];
    let at = first;
    segments.forEach((ids, segment) => {
      const line = (READOUTS * pair + 2 * segment) * count + at;
      pooling.data.fill(1 / ids.length, line, line + ids.length);
      pooling.data[line + count + (segment === 0 ? 1 : 0)] = 1;
      for (const id of ids) {
        pieces.data.set(table.data.subarray(id * width, (id + 1) * width), at * width);
        types.data[at] = segment + (segments[1 - segment].includes(id) ? 2 : 0);
        places.data[at] = at - first;
        pairs.data[at++] = pair + 1;
      }
    });
  });
  return { pieces, pooling, pairs, places, types };
}
