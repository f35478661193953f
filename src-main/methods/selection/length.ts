/** Takes sentences, best first, until they make up the length that was asked for. */
import type { Length, SummarySentence } from '#shared/summary';
import { lowerCaseWords } from '../../text/corpus';
import type { Sentence } from '../../text/document';
import { countWords } from '../../text/words';

/**
 * Gives the next best sentence, each once. `room` is how many words are still wanted: infinite for the first
 * sentence, and when sentences are counted. `take` is called on those that join the summary.
 */
export interface Picker {
  next(room: number): number | undefined;
  /** Whether a sentence, as written, may join. Unset, the first that is too long ends the summary. */
  fits?(words: number, room: number): boolean;
  take?(index: number, text: string): void;
}

export type Writer = (index: number) => Promise<SummarySentence>;

/** Of equal scores, the earlier sentence wins. */
export function byScore(scores: ArrayLike<number>): Picker {
  const order = Array.from(scores, (_, index) => index).sort((a, b) => scores[a] - scores[b] || b - a);
  return { next: () => order.pop() };
}

/** The length in words. A number of sentences is taken at their mean length. */
export function wordsWanted(sentences: Sentence[], { unit, value }: Length): number {
  if (unit === 'words') return value;
  const total = sentences.reduce((sum, { text }) => sum + countWords(text), 0);
  return (total * value) / (unit === 'percent' ? 100 : sentences.length);
}

/** At least one sentence, and none twice, in source order. Without `write`, they are copied. */
export async function fillLength(
  sentences: Sentence[],
  picker: Picker,
  length: Length,
  write: Writer = async (index) => sentences[index],
): Promise<SummarySentence[]> {
  const counted = length.unit === 'sentences';
  let room = counted ? Infinity : wordsWanted(sentences, length);
  const chosen = new Map<string, SummarySentence>();
  while (room > 0 && !(counted && chosen.size >= length.value)) {
    const index = picker.next(chosen.size === 0 ? Infinity : room);
    if (index === undefined) break;
    const sentence = await write(index);
    const wording = lowerCaseWords(sentence.text).join(' ');
    if (chosen.has(wording)) continue;
    const words = countWords(sentence.text);
    if (chosen.size > 0 && picker.fits?.(words, room) === false) continue;
    // It would leave the total no nearer to the length than it is.
    if (chosen.size > 0 && words >= 2 * room) break;
    chosen.set(wording, sentence);
    picker.take?.(index, sentence.text);
    room -= words;
  }
  return [...chosen.values()].sort((a, b) => a.start - b.start);
}
