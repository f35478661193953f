import { expect, test } from 'vitest';
import { button, expectAccessible, texts } from './page';
import { openApp } from './support';
import { choose, confirm, downloadedText, field } from './training';

test('a language is defined over a live preview, right to left, then saved and taken back', async () => {
  const { page, call } = await openApp();
  await button(page, 'Training').click();
  await button(page, 'Languages').click();
  await choose(page, 'More actions', 'Add a language');
  await field(page, 'Code').fill('not a code');
  await button(page, 'Add').click();
  await page.getByRole('alert').getByText('BCP 47').waitFor();
  await field(page, 'Code').fill('ckb');
  await confirm(page, 'Add');

  const sentences = page.getByRole('list', { name: 'Sentences' }).getByRole('listitem');
  const sample = 'باران لە شار باری؛ ڕووبارەکان بەرز بوون';
  await field(page, 'Sample text').fill(sample);
  await texts(sentences.locator('p')).toEqual([sample]);
  expect(await sentences.evaluate((item) => getComputedStyle(item).direction)).toBe('rtl');
  await field(page, 'Sentence endings').fill('؛');
  await field(page, 'Stop words').fill('لە، بوون');
  await field(page, 'Suffixes').fill('ەکان');
  await texts(sentences).toHaveLength(2);
  await texts(sentences.locator('.stop')).toEqual(['لە', 'بوون']);
  await texts(sentences.locator('small')).toContain('ڕووبار');
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Save').click();
  await page.getByText('This library’s definition').waitFor();
  const saved = { code: 'ckb', endings: '؛', stopWords: ['لە', 'بوون'], suffixes: ['ەکان'] };
  expect(await call('getLanguage', { code: 'ckb' })).toMatchObject(saved);
  expect(JSON.parse(await downloadedText(page, () => choose(page, 'More actions', 'Export')))).toMatchObject([
    saved,
  ]);

  await choose(page, 'More actions', 'Go back');
  await confirm(page, 'Go back');
  await expect.poll(() => field(page, 'Sentence endings').inputValue()).toBe('');
});
