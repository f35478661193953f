import { expect, test } from 'vitest';
import { note } from '../../../test/support/texts';
import { analyze } from '../../text/document';
import { readLayout } from './layout';

const PROSE = note(1, 40);
const layoutOf = async (...paragraphs) => readLayout(await analyze(paragraphs.join('\n\n'), 'en'));
const lastOf = async (...paragraphs) => (await layoutOf(PROSE, ...paragraphs)).at(-1);

test.each([
  [
    'a long title',
    'Understanding the barriers to repairing a flooded valley road in winter: a survey of the crews and the councils of three northern towns',
  ],
  ['a numbered heading', '4.2 Repairs to the northern road and bridge.'],
  [
    'a list of addresses',
    'See these pages https://example.org/floods/north https://example.org/floods/south today.',
  ],
  ['a byline', 'Two of our reporters in the valley contributed to this report.'],
  ['half a sentence', 'the crews and the councils of three northern towns.'],
])('%s is weak', async (_, text) => expect((await lastOf(text)).weak).toBe(true));

test('lines of a form are weak, and one such line is not', async () => {
  const lines = [...'ABCDEFG'].map((letter) => `Witness ${letter}x, with his own mark.`);
  expect([(await lastOf(...lines)).weak, (await lastOf(lines[0])).weak]).toEqual([true, false]);
});

test.each([
  ['Will the northern road reopen before the winter?', { awaits: true, leans: false }],
  ['The road will reopen before the winter, she said.', { awaits: false, leans: true }],
  ['The road will reopen before the winter.”', { awaits: false, leans: true }],
  ['The road will reopen before the winter.', { awaits: false, leans: false, weak: false }],
])('what "%s" needs around it', async (text, needs) => expect(await lastOf(text)).toMatchObject(needs));

test('a subheading ends an introduction, but not the methods, and a heading may run in', async () => {
  const sectionOf = async (...paragraphs) => (await layoutOf(...paragraphs)).at(-1).section;
  expect(await sectionOf('Introduction', PROSE, 'The valley', PROSE)).toBe('body');
  expect(await sectionOf('2. Methods', PROSE, 'The valley', PROSE)).toBe('methods');
  expect(await sectionOf(PROSE, 'SUMMARY: The council proposes to close the road.')).toBe('conclusion');
});
