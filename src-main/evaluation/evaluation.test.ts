import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare, estimate } from './intervals';
import { oracle } from './oracle';
import { rouge } from './rouge';

test('ROUGE equals Google’s rouge-score on 200 pairs', () => {
  // Each line: a summary, a reference, and rouge-score 0.1.2's stemmed rouge1, rouge2 and rougeLsum.
  const lines = readFileSync('test/fixtures/rouge.jsonl', 'utf8').trim().split('\n');
  expect(lines).toHaveLength(200);
  for (const [summary, reference, ...expected] of lines.map((line) => JSON.parse(line))) {
    Object.values(rouge(summary, reference)).forEach((score, i) =>
      expect(Math.abs(score - expected[i])).toBeLessThan(1e-6),
    );
  }
});

test.each([
  'नदी का पानी बढ़ गया।',
  'ارتفع منسوب النهر اليوم.',
  'Река вышла из берегов.',
  '今年河流水位上升。',
])('case 7: %s scores 100 against itself', (text) => {
  expect(rouge(text, text)).toEqual({ rouge1: 100, rouge2: 100, rougeL: 100 });
});

test('vowel signs tell words apart, and nothing scores zero', () => {
  expect(rouge('काम', 'कीमा').rouge1).toBe(0);
  expect(rouge('', 'The dam held.')).toEqual({ rouge1: 0, rouge2: 0, rougeL: 0 });
});

test('the bootstrap has the normal interval’s width, and pairing finds a small steady gain', () => {
  const values = Array.from({ length: 400 }, (_, i) => (i % 2) * 20);
  const { mean, low, high } = estimate(values);
  expect(mean).toBe(10);
  expect(high - low).toBeCloseTo((2 * 1.96 * 10) / 20, 0);
  expect(
    compare(
      values.map((value, i) => value + 0.1 + (i % 3) / 10),
      values,
    ).p,
  ).toBeLessThan(0.01);
  expect(compare(values, values.toReversed()).p).toBe(1);
});

test('the oracle takes the sentences that the reference draws on', async () => {
  const text = 'Rain fell all night. The dam held firm. Crews left at noon. Schools resume on Monday.';
  const sentences = await oracle(text, 'The dam held and schools resume Monday', {
    unit: 'sentences',
    value: 2,
  });
  expect(sentences.map((sentence) => sentence.text)).toEqual([
    'The dam held firm.',
    'Schools resume on Monday.',
  ]);
});
