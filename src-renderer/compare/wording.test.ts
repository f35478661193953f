import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignWording, wordsOf } from './wording';

const WORDS = [
  'the',
  'River',
  'river',
  'rose',
  'mayor’s',
  "mayor's",
  '3.5',
  'река',
  'نهر',
  'नदी',
  '<b>',
  '😀',
  ',',
];
const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 12 });
const sentence = fc.record({ text: words.map((each) => each.join(' ')), start: fc.nat(5) });
const summary = fc.uniqueArray(sentence, { selector: ({ start }) => start, maxLength: 4 });
const summaries = fc.array(summary, { minLength: 2, maxLength: 4 });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });

const spell = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));
const fold = (word) => word.toLowerCase().replace('’', "'");

/** For each word of a sentence, the summaries that it is shared with. */
const othersByWord = (text, spans) =>
  wordsOf(text).map(
    (word) => spans.find(({ start, end }) => start <= word.start && word.end <= end)?.others ?? [],
  );

test('spans are whole words, in order, and name only summaries that have those words', () => {
  check(summaries, (all) => {
    const vocabularies = all.map((each) => each.flatMap(({ text }) => spell(text, wordsOf(text)).map(fold)));
    alignWording(all).forEach((sentences, self) =>
      sentences.forEach((spans, index) => {
        const { text } = all[self][index];
        const edges = spans.flatMap(({ start, end }) => [start, end]);
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        expect(wordsOf(text).flatMap(({ start, end }) => [start, end])).toEqual(
          expect.arrayContaining(edges),
        );
        othersByWord(text, spans).forEach((others, at) => {
          expect(others).not.toContain(self);
          for (const other of others)
            expect(vocabularies[other]).toContain(fold(spell(text, wordsOf(text))[at]));
        });
      }),
    );
  });
});

test('a summary shares every word with its copy, in any order and from any source', () => {
  check(summary, (sentences) => {
    const [aligned] = alignWording([sentences, sentences.toReversed().map(({ text }) => ({ text }))]);
    sentences.forEach(({ text }, index) =>
      expect(othersByWord(text, aligned[index])).toEqual(wordsOf(text).map(() => [1])),
    );
  });
});

test('what two summaries share does not depend on the others, or on their order', () => {
  check(summaries, (all) => {
    const [together] = alignWording(all);
    const [, alone] = alignWording([all[1], all[0]]);
    all[0].forEach(({ text }, index) =>
      expect(othersByWord(text, together[index]).map((others) => others.includes(1))).toEqual(
        othersByWord(text, alone[index]).map((others) => others.length > 0),
      ),
    );
  });
});

test('of a sentence and its shortened form, exactly the cut words differ', () => {
  check(fc.array(fc.boolean(), { maxLength: 40 }), (keeps) => {
    const whole = keeps.map((_, index) => `w${index}`);
    const [long, short] = [whole, whole.filter((_, index) => keeps[index])].map((each) => each.join(' '));
    const [[inLong], [inShort]] = alignWording([[{ text: long, start: 7 }], [{ text: short, start: 7 }]]);
    expect(othersByWord(long, inLong).map((others) => others.length > 0)).toEqual(keeps);
    expect(spell(short, inShort).join()).toBe(short);
  });
});

test.each([
  ['The river rose at dawn.', 'By noon, THE RIVER ROSE AT last.', ['The river rose at']],
  ['The river rose again.', 'The river rose, and fell again.', []],
  ['今年河流水位上升很快。', '据报道,今年河流水位上升。', ['今年河流水位上升']],
])('%j shares with %j only runs of four words', (text, other, shared) => {
  expect(spell(text, alignWording([[{ text }], [{ text: other }]])[0][0])).toEqual(shared);
});
