import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLES } from '../../test/support/summaries';
import { createTokenizer } from './subwords';
import { learnVocabulary, readWordPieces } from './vocabulary';

const tokenizer = createTokenizer(learnVocabulary(SAMPLES, 1500));

test('a learned vocabulary loses no character of any script, nor any case or space', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.lorem()),
      (text) => {
        const { ids, ends } = tokenizer.encode(text);
        expect(tokenizer.decode(ids)).toBe(text);
        expect(ends).toEqual(ends.toSorted((a, b) => a - b));
        expect(ends.at(-1) ?? 0).toBe(text.length);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('it has the size asked for, and common words are one piece', () => {
  expect(tokenizer.size).toBe(1500);
  expect(tokenizer.encode(' the The and').ids).toHaveLength(3);
});

test('a WordPiece file splits as BERT does', () => {
  const pieces = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', 'flood', '##ed', 'cafe', ',', '水'];
  const { encode, decode } = createTokenizer(readWordPieces(`${pieces.join('\r\n')}\r\n`, 'vocab.txt'));
  const { ids, ends } = encode('Flooded Café, 水位');
  expect(ids.map((id) => pieces[id])).toEqual(['flood', '##ed', 'cafe', ',', '水', '[UNK]']);
  expect(ends).toEqual([5, 7, 12, 13, 15, 16]);
  expect(decode(ids.slice(0, 3))).toBe(' flooded cafe');
  expect(() => readWordPieces('flood\n', 'words.txt')).toThrow('words.txt: not a WordPiece vocabulary');
});
