import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { METHODS } from '#shared/summary';
import { inSentences, inWords, SAMPLES, sentencesOf, summaryOf } from '../../test/support/summaries';
import { note } from '../../test/support/texts';
import { countWords } from '../text/words';

const SIX = [
  'Heavy rain flooded the valley on Sunday.',
  'Police closed the northern road to all traffic.',
  'It reopened after the engineers checked a bridge.',
  'Farmers moved their cattle to higher fields.',
  'Thanks.',
  'The council will pay for repairs to the school.',
];
const MODES = [
  ...METHODS.map((method) => ({ method })),
  { method: 'noun-phrase', paper: true, order: 'source' },
];

describe.each(MODES)('%o', (mode) => {
  test('case 1: a small percentage still gives a sentence', async () => {
    const text = 'The dam held. Crews left. Roads reopened. Schools resume Monday.';
    expect(await sentencesOf(text, { ...mode, length: { unit: 'percent', value: 20 } })).toHaveLength(1);
  });

  test('case 2: exactly the number asked for, up to all', async () => {
    for (let count = 1; count <= 7; count++)
      expect(await sentencesOf(SIX.join(' '), { ...mode, ...inSentences(count) })).toHaveLength(
        Math.min(count, 6),
      );
  });

  test('case 3: degenerate text gives a stable summary with no repeat', async () => {
    expect(await sentencesOf('Rates rose. . . Rates rose. . . Rates rose.', mode)).toHaveLength(1);
    expect(await sentencesOf('Yes. No. Why?', mode)).toEqual(['Yes.', 'No.', 'Why?']);
  });

  test('any text with a word gives spans in source order, with finite weights', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.oneof(fc.constantFrom(...SIX, '\n\n', '(AP) -- '), fc.string({ unit: 'grapheme' }))),
        async (pieces) => {
          const text = `${pieces.join(' ')} end`;
          const { sentences, graph, units = [] } = await summaryOf(text, { ...mode, ...inWords(20) });
          expect(sentences.length).toBeGreaterThan(0);
          for (const spans of [sentences, units])
            spans.forEach(({ start, end }, i) =>
              expect(end > start && start >= (spans[i - 1]?.end ?? 0)).toBe(true),
            );
          for (const { text: own, start, end, generated } of sentences)
            expect(own === text.slice(start, end)).toBe(!generated);
          expect(
            [...(graph?.phrases ?? []), ...units].every(({ rank, weight }) =>
              Number.isFinite(rank ?? weight),
            ),
          ).toBe(true);
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });
});

test('case 4: Russian gets language-neutral phrases, labelled as such', async () => {
  const { language, graph, sentences } = await summaryOf(
    'Река вышла из берегов. Жители покинули деревню. Река отступила утром.',
    inSentences(2),
  );
  expect([language, graph.origin, graph.phrases[0].text, sentences.length]).toEqual([
    'ru',
    'neutral',
    'Река',
    2,
  ]);
});

test('case 5: source order, though the last sentence ranks highest', async () => {
  const story = [
    'Rain fell on the valley.',
    'Birds sang.',
    'The mayor of the valley gave the farmers of the village money for the dam on the river.',
  ];
  const paper = { paper: true, order: 'source' };
  expect(await sentencesOf(story.join(' '), { ...paper, ...inSentences(1) })).toEqual([story[2]]);
  expect(await sentencesOf(story.join(' '), { ...paper, ...inSentences(2) })).toEqual([story[0], story[2]]);
});

test('text without words is refused', async () => {
  await expect(summaryOf(' … — ')).rejects.toMatchObject({ code: 'no-text' });
});

test('a length in words is met by the nearest total', async () => {
  const lead = (words) => sentencesOf(SIX.join(' '), { method: 'lead', ...inWords(words) });
  expect([await lead(1), await lead(10), await lead(12)]).toEqual([
    SIX.slice(0, 1),
    SIX.slice(0, 1),
    SIX.slice(0, 2),
  ]);
  for (const text of SAMPLES.filter((sample) => countWords(sample) > 600))
    expect(Math.abs((await summaryOf(text, inWords(150))).words - 150)).toBeLessThan(15);
});

test('the random baseline follows its seed', async () => {
  const random = (seed) => sentencesOf(note(1, 30), { method: 'random', seed });
  expect(await random(1)).toEqual(await random(1));
  expect(await random(1)).not.toEqual(await random(2));
});

describe('the default selection', () => {
  test('ranks headings, captions, fragments and dangling pronouns last', async () => {
    const weak = [
      'Flood in the valley',
      'Figure 1: The flood in the valley, seen from the northern road.',
      'He saw the flood in the valley from the road.',
    ];
    const sound = [SIX[0], SIX[1], SIX[3]];
    expect(await sentencesOf([...weak, 'Rain, rain.', ...sound].join('\n\n'), inSentences(3))).toEqual(sound);
  });

  test('does not say one thing twice', async () => {
    const text = [SIX[0], 'On Sunday, heavy rain flooded the whole valley.', SIX[1], SIX[3], SIX[5]].join(
      ' ',
    );
    expect(
      (await sentencesOf(text, inSentences(3))).filter((sentence) => sentence.includes('flooded')),
    ).toHaveLength(1);
  });

  test('follows focus words', async () => {
    expect(await sentencesOf(SIX.join(' '), inSentences(1))).not.toEqual([SIX[3]]);
    expect(await sentencesOf(SIX.join(' '), { ...inSentences(1), focus: 'Cattle farmer' })).toEqual([SIX[3]]);
  });

  test('infers the kind from the text, unless it is told', async () => {
    const kinds = [];
    for (const text of SAMPLES) kinds.push((await summaryOf(text)).kind);
    expect(new Set(kinds)).toEqual(new Set(['transcript', 'paper', 'news']));
    expect((await summaryOf(SAMPLES[0], { kind: 'report' })).kind).toBe('report');
  });

  test('covers a long document from start to end', async () => {
    const text = Array.from({ length: 120 }, (_, i) => note(i)).join('\n\n');
    const { kind, sentences } = await summaryOf(text, inSentences(20));
    expect(kind).toBe('report');
    expect(new Set(sentences.map(({ start }) => Math.floor((4 * start) / text.length))).size).toBe(4);
  });
});
