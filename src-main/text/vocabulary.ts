/** Where a subword vocabulary comes from: a corpus, or a WordPiece file. */
import Queue from 'tinyqueue';
import { PithError } from '#shared/errors';
import { tally } from './corpus';
import { CHUNK, FIRST_PIECE, type Vocabulary } from './subwords';

/** Single characters may fill this much of a vocabulary, as Chinese needs. Rarer ones are spelled in bytes. */
const CHARACTER_SHARE = 0.7;

interface Word {
  symbols: number[];
  count: number;
}

/** Byte-pair encoding (Sennrich et al., 2016) over characters. A small corpus may give fewer than `size` pieces. */
export function learnVocabulary(texts: Iterable<string>, size: number): Vocabulary {
  const chunks = new Map<string, number>();
  for (const text of texts) tally(text.match(CHUNK) ?? [], chunks);
  const characters = new Map<string, number>();
  for (const [chunk, count] of chunks) {
    for (const character of chunk) characters.set(character, (characters.get(character) ?? 0) + count);
  }
  const room = size - FIRST_PIECE;
  const pieces = [...characters]
    .filter(([, count]) => count > 2)
    .sort((a, b) => b[1] - a[1])
    .slice(0, Math.floor(room * CHARACTER_SHARE))
    .map(([character]) => character);
  const ids = new Map(pieces.map((piece, id) => [piece, id]));

  const pairs = new Map<number, { count: number; words: Set<Word> }>();
  const changed = new Set<number>();
  const countPairs = (word: Word, sign: number): void => {
    const { symbols } = word;
    for (let i = 1; i < symbols.length; i++) {
      if (symbols[i - 1] < 0 || symbols[i] < 0) continue;
      const key = symbols[i - 1] * size + symbols[i];
      let pair = pairs.get(key);
      if (!pair) pairs.set(key, (pair = { count: 0, words: new Set() }));
      pair.count += sign * word.count;
      if (sign > 0) pair.words.add(word);
      changed.add(key);
    }
  };
  for (const [chunk, count] of chunks) {
    countPairs({ symbols: Array.from(chunk, (character) => ids.get(character) ?? -1), count }, 1);
  }

  const queue = new Queue<[key: number, count: number]>([], (a, b) => b[1] - a[1] || a[0] - b[0]);
  while (pieces.length < room) {
    for (const key of changed) if (pairs.get(key)!.count > 1) queue.push([key, pairs.get(key)!.count]);
    changed.clear();
    const [key, count] = queue.pop() ?? [];
    if (key === undefined) break;
    if (pairs.get(key)!.count !== count) continue;
    const [left, right] = [Math.floor(key / size), key % size];
    const piece = pieces[left] + pieces[right];
    if (!ids.has(piece)) ids.set(piece, pieces.push(piece) - 1);
    for (const word of [...pairs.get(key)!.words]) {
      countPairs(word, -1);
      const { symbols } = word;
      for (let i = 1; i < symbols.length; i++) {
        if (symbols[i - 1] === left && symbols[i] === right) symbols.splice(i - 1, 2, ids.get(piece)!);
      }
      countPairs(word, 1);
    }
  }
  return { kind: 'learned', pieces };
}

/** A `vocab.txt` as BERT has it: one piece a line. */
export function readWordPieces(text: string, name: string): Vocabulary {
  const pieces = text
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((piece) => piece.trim());
  const missing = ['[CLS]', '[SEP]', '[UNK]'].find((marker) => !pieces.includes(marker));
  if (missing) {
    throw new PithError(
      'invalid-model',
      `${name}: not a WordPiece vocabulary, as it has no line "${missing}".`,
    );
  }
  return { kind: 'wordpiece', pieces };
}
