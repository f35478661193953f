import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { builtInLanguage } from './definitions';
import { analyze } from './document';
import { identifyLanguage } from './language';
import { previewLanguage } from './preview';
import { useLanguages } from './profiles';
import { countWords, splitWords } from './words';

const sentencesOf = async (text) => (await analyze(text)).sentences.map((sentence) => sentence.text);

describe('sentences', () => {
  test.each([
    ['case 8: abbreviations', 'Dr. Okafor et al. (2019) sampled clay, silt, etc.', 'The soil was dry.'],
    ['case 9: trailing marks', 'The trend is clear.', 'See Table ??'],
    ['case 10: the danda', 'बारिश हुई।', 'नदी बढ़ गई।'],
    ['case 10: the Ethiopic full stop', 'ዝናብ ዘነበ።', 'ወንዙ ሞላ።'],
    ['Russian initials', 'Об этом писал А. С. Пушкин.', 'Река отступила.'],
    ['Arabic', 'هل ارتفع النهر؟', 'غادر السكان القرية.'],
    ['text without case', 'the dam held , police said .', 'crews left at noon .'],
    ['a closing quotation mark', 'She said, “The dam held.”', 'Crews left.'],
  ])('%s', async (_, first, second) => {
    expect(await sentencesOf(`${first} ${second}`)).toEqual([first, second]);
  });

  test('Chinese needs no spaces, and a heading stands apart', async () => {
    expect(await sentencesOf('河水上涨了。居民离开了村庄。')).toEqual(['河水上涨了。', '居民离开了村庄。']);
    expect(await sentencesOf('Results\n\nThe dam held all\nnight long.')).toEqual([
      'Results',
      'The dam held all\nnight long.',
    ]);
  });

  test('they are ordered offsets into the unchanged text, and hold every word and token', async () => {
    const piece = fc.oneof(
      fc.constantFrom(
        'The dam held',
        ' ',
        '. ',
        '\n',
        '\r\n\r\n',
        'Dr. ',
        '"',
        '’s',
        '(',
        '?!',
        '3.5',
        '水位。',
        '😀',
        "don't",
        '\u00a0',
      ),
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece, { maxLength: 40, size: 'max' }),
        fc.constantFrom('en', 'ru', 'und'),
        async (pieces, language) => {
          const text = pieces.join('');
          const { sentences, tokensOf } = await analyze(text, language);
          sentences.forEach(({ start, end, text: own }, i) => {
            expect(own).toBe(text.slice(start, end));
            expect(start).toBeGreaterThanOrEqual(sentences[i - 1]?.end ?? 0);
            for (const token of tokensOf(i))
              expect(token.start >= start && token.start < token.end && token.end <= end).toBe(true);
          });
          const letters = (part) => part.replace(/[^\p{L}\p{N}]/gu, '');
          expect(letters(sentences.map((sentence) => sentence.text).join(''))).toBe(letters(text));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('words keep their marks, and are counted as a reader would', () => {
  expect(splitWords('नदी का पानी।')).toEqual(['नदी', 'का', 'पानी']);
  expect(splitWords('今年河流水位上升')).toContain('水位');
  expect(countWords('A well-known dam , 3.5 km long .')).toBe(6);
});

test.each([
  ['en', 'The dam held.'],
  ['ru', 'Река вышла из берегов. Жители покинули деревню.'],
  ['ja', '川が増水した。住民は村を離れた。'],
  ['de', 'Der Fluss ist über die Ufer getreten, und die Bewohner haben das Dorf verlassen.'],
])('identifies %s', (language, text) => expect(identifyLanguage(text)).toBe(language));

describe('a user’s language', () => {
  afterEach(() => useLanguages([]));
  const invented = {
    ...builtInLanguage('qaa'),
    stopWords: ['ka', 'ni', 'vel'],
    endings: '|',
    abbreviations: ['Mk.'],
    joiners: "'",
    suffixes: ['ota', 'a'],
  };
  const text = "Mk. Lumo ka ta'enota ni vel | Ta'ena ka dur.";

  test('is previewed without being kept', async () => {
    const { identified, sentences } = await previewLanguage(invented, text);
    expect(identified).toBe('qaa');
    expect(sentences.map((sentence) => sentence.text)).toEqual([
      "Mk. Lumo ka ta'enota ni vel |",
      "Ta'ena ka dur.",
    ]);
    expect(sentences[0].words.slice(2, 4)).toEqual([
      { word: 'ka', stem: 'ka', stop: true },
      { word: "ta'enota", stem: "ta'en", stop: false },
    ]);
    expect(identifyLanguage(text)).not.toBe('qaa');
  });

  test('claims its own texts and no others', () => {
    useLanguages([invented]);
    expect([text, 'The dam held, and the crews went home.'].map(identifyLanguage)).toEqual(['qaa', 'en']);
  });
});
