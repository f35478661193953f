import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cut, disjoint } from '../design/spans';
import { findMatches, toBlocks, unsupportedWords } from './passages';

const spell = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));
const span = fc.tuple(fc.nat(60), fc.nat(20)).map(([start, length]) => ({ start, end: start + length }));

test('pieces tile their range, and are inside exactly where a span is', () => {
  const tiles = fc.property(span, fc.array(span).map(disjoint), (range, spans) => {
    const drawn = cut(range, spans).flatMap(({ start, end, inside }) =>
      Array.from({ length: end - start }, (_, index) => [start + index, inside ?? -1]),
    );
    const offsets = Array.from({ length: range.end - range.start }, (_, index) => range.start + index);
    expect(drawn).toEqual(
      offsets.map((at) => [at, spans.findIndex(({ start, end }) => start <= at && at < end)]),
    );
  });
  fc.assert(tiles, { seed: 1 });
});

test('lines lose only blank text', () => {
  const body = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '\r', '😀', 'word '.repeat(700)) });
  const keeps = fc.property(body, (text) => {
    const lines = toBlocks(text, { headings: [], pages: [] }).flatMap((block) => block.lines);
    expect(spell(text, lines)).toEqual(text.split('\n').filter((line) => line.trim()));
  });
  fc.assert(keeps, { seed: 1 });
});

test('headings and pages fall on their lines', () => {
  const outline = {
    headings: [{ start: 0, end: 5 }],
    pages: [
      { start: 0, number: 1 },
      { start: 11, number: 3 },
    ],
  };
  const [{ lines }] = toBlocks('Title\n\nOne two.\n\nThree.', outline);
  expect(lines.map(({ heading, page }) => [heading, page])).toEqual([
    [true, 1],
    [false, undefined],
    [false, 3],
  ]);
});

test.each([
  ['The Mayor’s (3.5%) plan', `mayor's 3.5 (`, ['Mayor’s', '3.5']],
  ['A rail bridge, a rail\nbridge, a rail', '"rail bridge"', ['rail bridge', 'rail\nbridge']],
  ['今年河流水位上升', '水位', ['水位']],
  ['start art', 'art', ['art']],
  ['anything', '" * \\', []],
])('in %j, a search for %s marks %j', (text, query, found) => {
  expect(spell(text, findMatches(text, query))).toEqual(found);
});

test('a changed name or number is unsupported', () => {
  const text = 'Okafor moved 50 families.';
  expect(spell(text, unsupportedWords(text, 'On Monday, crews Moved 40 families'))).toEqual(['Okafor', '50']);
});
