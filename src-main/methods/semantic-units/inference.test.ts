import { describe, expect, test } from 'vitest';
import { inSentences, inWords, SAMPLES, summaryOf } from '../../../test/support/summaries';
import { createRandom } from '../../neural/random';
import { lowerCaseWords } from '../../text/corpus';
import { analyze } from '../../text/document';
import { findCuts } from './cuts';
import { generate, topK } from './generate';
import { loadReader, readRow } from './reader';
import { encodeSentence } from './rows';
import { applyCuts, shortenSentence } from './shorten';

const UNITS = { method: 'semantic-units' };
const NEWS = SAMPLES.find((text) => /^[^\n]{100}/.test(text) && / said/.test(text));

async function withAllCuts(text) {
  const [cuts] = await findCuts([{ document: await analyze(text), index: 0 }]);
  return applyCuts(text, cuts);
}

describe('safe cuts', () => {
  test.each([
    ['The dam, which opened in 1960, held back most of the water.', 'The dam held back most of the water.'],
    [
      'BONN (Reuters) - Heavy rain flooded the valley, leaving the town without power.',
      'Heavy rain flooded the valley, leaving the town without power.',
    ],
    [
      'The river broke through the old wall, flooding several streets, police said.',
      'The river broke through the old wall, police said.',
    ],
    [
      'However, the water rose by 2 metres (about 7 feet) in a single night.',
      'The water rose by 2 metres in a single night.',
    ],
    [
      'The council closed the northern road to traffic on Tuesday.',
      'The council closed the northern road to traffic.',
    ],
    [
      'Уровень воды в реке вырос на два метра (около семи футов) за ночь.',
      'Уровень воды в реке вырос на два метра за ночь.',
    ],
  ])('%s', async (text, shortened) => expect(await withAllCuts(text)).toBe(shortened));

  test.each([
    ['a negation', 'The council did not close the northern road on Tuesday.'],
    ['a hedge', 'The wall gave way during the night (possibly from age) near the old bridge.'],
    ['an attribution', 'The dam was built with far too little steel, according to a rival firm.'],
    ['a condition', 'The school will reopen to all of its pupils, if the water falls.'],
    ['a quotation', '"The dam, which opened in 1960, held back most of the water," she wrote.'],
    ['an abbreviation', 'The Federal Water Board (FWB) closed the northern road to traffic.'],
  ])('keep %s', async (_, text) => expect(await withAllCuts(text)).toBe(text));
});

test('the decoder leaves out a low-weight aside, and keeps one that weighs more', async () => {
  const document = await analyze('The dam, which opened in 1960, held back most of the water.');
  const shorten = async (low) => (await shortenSentence(await loadReader(), document, 0, () => low)).text;
  expect([await shorten(true), await shorten(false)]).toEqual([
    'The dam held back most of the water.',
    document.text,
  ]);
});

test('the default writes only its source sentence’s words, in order, up to the sentence’s end', async () => {
  let generated = 0;
  for (const text of SAMPLES) {
    for (const sentence of (await summaryOf(text, { ...UNITS, ...inSentences(8) })).sentences) {
      const source = text.slice(sentence.start, sentence.end);
      const left = lowerCaseWords(source);
      for (const word of lowerCaseWords(sentence.text))
        expect(left.splice(0, left.indexOf(word) + 1).at(-1)).toBe(word);
      expect(sentence.text.at(-1)).toBe(source.at(-1));
      generated += Number(sentence.generated ?? 0);
    }
  }
  expect(generated).toBeGreaterThan(3);
});

test('decoding with the cache rewrites a sentence, and attends as the whole pass does', async () => {
  const reader = await loadReader();
  const { ids } = encodeSentence(
    'The river broke through the old wall and flooded several streets.',
    reader.tokenizer,
  );
  const { units, attention } = await readRow(reader, { tokens: ids });
  const [written] = await generate(reader, [{ units, tokens: ids.length }], topK(1, createRandom()));
  expect(written.tokens).toEqual(ids);
  attention.forEach((sum, unit) => expect(written.attention[unit]).toBeCloseTo(sum, 3));
});

test('top-k sampling draws from the k likeliest, in proportion', () => {
  const sample = topK(2, createRandom(1));
  const draws = Array.from({ length: 2000 }, () => sample(Float32Array.of(0, Math.log(6), -1, Math.log(2))));
  expect(new Set(draws)).toEqual(new Set([1, 3]));
  expect(draws.filter((id) => id === 1).length / 2000).toBeCloseTo(0.75, 1);
});

describe('paper mode', () => {
  const paper = (settings = {}) => summaryOf(NEWS, { ...UNITS, paper: true, ...settings });

  test('is cut at l words, or at a length in words, and repeats for a seed', async () => {
    const summary = await paper();
    expect(summary.words).toBe(50);
    expect(await paper()).toEqual(summary);
    expect([(await paper({ decoding: { cutAt: 12 } })).words, (await paper(inWords(20))).words]).toEqual([
      12, 20,
    ]);
  });

  test('with one round starts at the start, and with two keeps about t tokens', async () => {
    expect((await paper({ decoding: { rounds: 1, topK: 1 } })).sentences[0].start).toBe(0);
    const kept = async (keptTokens) => (await paper({ decoding: { keptTokens, cutAt: 400 } })).words;
    expect(await kept(1)).toBeLessThan(await kept(150));
  });
});
