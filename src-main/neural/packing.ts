/** Sequences of any length, laid side by side in rows of one length, so that one traced graph serves all. */
import * as tf from '@tensorflow/tfjs-core';
import { HIDDEN } from './layers';

export interface Placed {
  /** Which of the packed sequences. */
  index: number;
  /** Where it starts in the batch's flat [rows × length] layout. */
  at: number;
}

/** Best-fit packing, in the given order, into batches of `rows` rows of `length` places. */
export function pack(
  sizes: number[],
  order: number[],
  { rows, length }: { rows: number; length: number },
): Placed[][] {
  const batches: Placed[][] = [];
  const rowsWithRoom: number[][] = Array.from({ length: length + 1 }, () => []);
  let rowCount = 0;
  for (const index of order) {
    let room = sizes[index];
    while (room < length && rowsWithRoom[room].length === 0) room++;
    const row = rowsWithRoom[room].pop() ?? rowCount++;
    (batches[Math.floor(row / rows)] ??= []).push({ index, at: (row % rows) * length + length - room });
    rowsWithRoom[room - sizes[index]].push(row);
  }
  return batches;
}

/** From each place's sequence number [rows, length], the bias [rows, 1, length, length] that keeps them apart. */
export function keepApart(sequences: tf.Tensor): tf.Tensor {
  const rows = sequences.shape[0];
  const together = tf.equal(tf.reshape(sequences, [rows, 1, -1, 1]), tf.reshape(sequences, [rows, 1, 1, -1]));
  return tf.mul(tf.sub(1, tf.cast(together, 'float32')), HIDDEN);
}
