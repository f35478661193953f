import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { pith, rowsOf } from '../support/cli';
import { jsonLines, note } from '../support/texts';
import { NOTES, scratchFolder, tinySchedule } from '../support/training';
import { button, expectAccessible, FLOOD, summarySentences, texts, writeFile } from './page';
import { openApp } from './support';

const sentencesOf = (text) => text.split(/(?<=\.) /);
/** Lead scores 100 on these, except where the reference is about something else. */
const row = (text, index) => ({
  title: `Note ${index}`,
  text,
  summary: index === 4 ? 'Prices fell.' : sentencesOf(text).slice(0, 2).join('\n'),
});
const UNSEEN = Array.from({ length: 12 }, (_, index) => row(note(100 + index), index));

const scratch = scratchFolder();
const modelFile = join(scratch, 'tiny.pith');

beforeAll(async () => {
  const corpus = writeFile(scratch, 'notes.jsonl', jsonLines(NOTES.map((text) => ({ text }))));
  const schedule = writeFile(scratch, 'tiny.json', JSON.stringify(tinySchedule()));
  const trained = await pith([
    'train',
    corpus,
    '--schedule',
    schedule,
    '--out',
    modelFile,
    '--device',
    'cpu',
  ]);
  expect(trained).toMatchObject({ code: 0 });
});

/** An app whose library has these rows, in a collection, and the tiny model as its default. */
const openWith = (rows, { collection = 'Notes', model = 'Tiny' } = {}) =>
  openApp({
    async arrange(app) {
      const { id } = await app.call('createCollection', { name: collection });
      await app.call('importPaths', {
        paths: [writeFile(app.folder, 'rows.jsonl', jsonLines(rows))],
        collectionId: id,
      });
      const { fingerprint } = await app.call('importModel', { path: modelFile });
      await app.call('renameModel', { fingerprint, name: model });
      await app.call('setDefaultModel', { fingerprint });
      await app.idle();
    },
  });

async function show(page, part) {
  await button(page.getByRole('navigation', { name: 'Views' }), 'Compare').click();
  await page.getByRole('navigation', { name: 'Compare' }).getByRole('button', { name: part }).click();
}

/** Leaves the form with contenders of these methods. */
async function setContenders(page, ...methods) {
  const selects = page.getByLabel('Method', { exact: true });
  await selects.first().waitFor();
  while ((await selects.count()) > methods.length) await button(page, 'Remove').last().click();
  for (const [index, method] of methods.entries()) await selects.nth(index).selectOption(method);
}

async function exported(page, item) {
  if (item) await button(page, 'Export').click();
  const ask = item
    ? page.getByRole('menuitem', { name: item }).click()
    : page.keyboard.press('ControlOrMeta+s');
  const [file] = await Promise.all([page.waitForEvent('download'), ask]);
  return Papa.parse(readFileSync(await file.path(), 'utf8'), { header: true, skipEmptyLines: true }).data;
}

const column = (page, letter) => page.getByRole('region', { name: `Summary ${letter}` });
const wording = (page, letter) => column(page, letter).locator('[lang]');
const measure = (page, letter, name) => column(page, letter).locator(`dt:text-is("${name}") + dd`);
const scores = (page) => page.getByRole('table', { name: 'Scores' });
const sides = (page) => page.getByRole('region', { name: /^(Left|Right) summary/ });

test('a document keeps its own model, and goes from the reader to summaries side by side', async () => {
  const { page, call } = await openWith([{ title: 'Flood', text: FLOOD }]);
  await page.getByLabel('Method').selectOption('semantic-units');
  await page.getByLabel('Model').selectOption({ label: 'Tiny · English' });
  await page.locator('.unit').first().waitFor();
  const [{ fingerprint }] = await call('listModels');
  await expect
    .poll(async () => (await call('getDocument', { id: 1 })).summary?.settings.model)
    .toBe(fingerprint);
  await page.reload();
  await summarySentences(page).first().click();
  expect(await page.getByLabel('Model').inputValue()).toBe(fingerprint);

  await page.keyboard.press('v');
  await column(page, 'A').getByText('Tiny', { exact: true }).waitFor();
  await page.getByLabel('Unit of length').selectOption('sentences');
  await page.getByLabel('Length', { exact: true }).fill('2');
  await page.keyboard.press('Enter');
  await column(page, 'B').getByLabel('Method').selectOption('lead');
  const opening = sentencesOf(FLOOD).slice(0, 2);
  await texts(wording(page, 'B')).toEqual(opening);
  await texts(column(page, 'B').locator('mark')).toSatisfy((marks) => `${marks.join(' ')}`.includes('Arle'));
  await texts(measure(page, 'C', 'New wording')).toEqual(['0%']);
  expect(await measure(page, 'C', 'ROUGE-1').count()).toBe(0);

  await page.getByRole('group', { name: 'Passages of summary C' }).getByRole('button').last().click();
  await texts(page.getByRole('region', { name: 'Source text' }).locator('[aria-current=true]')).toEqual([
    opening[1],
  ]);

  await button(page, 'Paste one…').click();
  await page.getByRole('dialog').getByLabel('Text').fill(opening.join('\n'));
  await button(page, 'Save').click();
  await texts(measure(page, 'C', 'ROUGE-2')).toEqual(['100.0']);
  await button(page, 'Add a summary').click();
  await texts(wording(page, 'D')).toHaveLength(2);
  expect(await button(page, 'Add a summary').isDisabled()).toBe(true);
  await expectAccessible(page);

  await page.reload();
  await texts(wording(page, 'B')).toEqual(opening);
  expect(await exported(page)).toHaveLength(4);
  expect((await call('getDocument', { id: 1 })).settings.length.value).toBe(5);
});

test('right-to-left text keeps its direction, and a model of another language is named as such', async () => {
  const text =
    'ارتفع منسوب النهر في المدينة صباح اليوم. وأغلقت السلطات الجسر القديم أمام السيارات. ونقلت فرق الإنقاذ الأسر إلى المدرسة.';
  const { page } = await openWith([{ title: 'النهر', text }]);
  await button(page, 'Summarize').click();
  await page.getByText('Language-neutral, as there is no parser for Arabic.').waitFor();
  await button(page, 'Compare summaries').click();
  await column(page, 'B').getByLabel('Model').selectOption({ label: 'Tiny · English' });
  await column(page, 'B').getByText('This model learned English, not Arabic.').waitFor();
  await texts(wording(page, 'C')).toEqual(sentencesOf(text));
  expect(
    await wording(page, 'C')
      .first()
      .evaluate((element) => getComputedStyle(element).direction),
  ).toBe('rtl');
});

test('a collection gets the figures of pith evaluate, a plain verdict and its worst documents', async () => {
  const seen = NOTES.slice(0, 3).map((text) => ({ text, summary: 'A note.' }));
  const { page, folder } = await openWith([...UNSEEN, ...seen, { text: FLOOD }]);
  await show(page, 'A collection');
  await page.getByRole('combobox', { name: /^Documents/ }).selectOption({ index: 1 });
  await setContenders(page, 'random', 'lead');
  await button(page, 'Vary an inference setting…').click();
  await page.getByLabel('Values').fill('1, 3');
  await button(page, 'Add').click();
  await page.getByRole('alert').getByText('Rounds takes whole numbers from 1 to 2, not “3”.').waitFor();
  await page.getByLabel('Values').fill('1, 2');
  await button(page, 'Add').click();
  await expectAccessible(page);
  await button(page.locator('form'), 'Compare').click();

  const findings = page.getByRole('region', { name: 'Findings' });
  await findings.getByText(/rounds = \d lose to Lead/).waitFor();
  await findings.getByText('Left out: 3 documents that a model was trained on.').waitFor();
  await findings.getByText('Left out: 1 document with no reference.').waitFor();
  const file = writeFile(folder, 'unseen.jsonl', jsonLines(UNSEEN));
  const evaluated = rowsOf(await pith(['evaluate', file, '--method', 'lead,random', '--json']));
  for (const { method, rouge1, rouge2, rougeL, words } of evaluated) {
    const cells = scores(page)
      .getByRole('row', { name: new RegExp(`^${method}`, 'i') })
      .locator('td > :first-child');
    expect((await cells.allInnerTexts()).slice(0, 4)).toEqual(
      [rouge1, rouge2, rougeL, words].map((value) => value.toFixed(1)),
    );
  }
  const names = scores(page).getByRole('rowheader').getByRole('button');
  const ranked = await names.allInnerTexts();
  expect(ranked[0]).toBe('Lead');
  await button(scores(page), 'ROUGE-1').click();
  await texts(names.last()).toEqual(['Lead']);
  await page.getByRole('img', { name: /^ROUGE-1 against Lead.*Random: −/ }).waitFor();
  await expectAccessible(page);
  expect(await exported(page, 'The table')).toHaveLength(4);
  expect(await exported(page, 'Every document')).toHaveLength(4 * UNSEEN.length);

  await button(scores(page), 'Lead').click();
  const worst = page.getByRole('table', { name: 'Worst documents' }).getByRole('button');
  await texts(worst.first()).toEqual(['Note 4']);
  await worst.first().click();
  await texts(measure(page, 'A', 'ROUGE-1')).toEqual(['0.0']);
  await page.keyboard.press('j');
  await page.getByText('Number 2 among the worst').waitFor();
  await button(page, 'Back to the comparison').click();
  await page.reload();
  await texts(names).toEqual(ranked);
  await button(page, 'Delete comparison').click();
  await button(page.getByRole('dialog'), 'Delete comparison').click();
  await texts(page.getByRole('navigation', { name: 'Compare' }).getByRole('button')).toHaveLength(3);
});

test('pairs are rated blind by keyboard, a vote is taken back, and win rates follow the votes', async () => {
  const { page } = await openWith(UNSEEN.slice(0, 6));
  await show(page, 'Blind rating');
  await setContenders(page, 'lead', 'lexrank');
  await page.getByLabel('Length', { exact: true }).fill('20');
  await button(page, 'Start rating').click();

  /** Only Lead has the first sentence. */
  async function voteForLead(votes) {
    await page.locator('[aria-label=Ballot][aria-busy=false]').waitFor();
    const pair = await sides(page).allInnerTexts();
    const left = pair[0].startsWith('This is note');
    expect(pair[1].startsWith('This is note')).toBe(!left);
    await page.keyboard.press(left ? 'ArrowLeft' : 'ArrowRight');
    await page.getByText(new RegExp(`^${votes} votes? ·`)).waitFor();
    return pair;
  }
  await sides(page).first().waitFor();
  expect(await page.locator('main').innerHTML()).not.toMatch(/Lead|LexRank/i);
  await expectAccessible(page);
  const first = await voteForLead(1);
  await page.locator('[aria-label=Ballot][aria-busy=false]').waitFor();
  await page.keyboard.press('ControlOrMeta+z');
  await texts(sides(page)).toEqual(first);
  await page.keyboard.press('ArrowDown');
  await page.getByText(/^1 vote ·/).waitFor();
  await page.reload();
  for (let votes = 2; votes <= 6; votes++) await voteForLead(votes);

  const rates = page.getByRole('table', { name: 'Win rates' });
  await texts(rates.getByRole('row', { name: /^Lead/ }).locator('td span')).toEqual([
    '5',
    '1',
    '0',
    '92%',
    '52% to 99%',
    'Wins most pairs',
  ]);
  await expectAccessible(page);
  expect(await exported(page, 'The win rates')).toHaveLength(2);
  expect(await exported(page, 'Every vote')).toHaveLength(6);
});

test('markup, SQL and formulas stay text in every part of the view, and in what it exports', async () => {
  const name = `=1+1 <img src=x onerror=alert(1)>'); DROP TABLE documents;--`;
  const sentences = [
    `=HYPERLINK("x") names the river bridge <script>alert(2)</script> today.`,
    `The river bridge <iframe src="x"></iframe> is closed to {cars} &amp; vans.`,
    `Crews told Robert'); DELETE FROM summaries; that the river bridge <b>held</b>.`,
  ];
  const { page } = await openWith([{ title: name, text: sentences.join(' '), summary: sentences[1] }], {
    collection: name,
    model: name,
  });
  async function expectText(...tables) {
    expect(await page.locator('main').innerText()).toContain(name);
    expect(await page.locator('body :is(script, iframe, b, img[onerror])').count()).toBe(0);
    for (const table of tables) {
      const cells = (await exported(page, table)).flatMap(Object.values);
      expect(cells.length).toBeGreaterThan(0);
      expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
    }
  }

  await show(page, 'One document');
  await column(page, 'B').getByLabel('Model').selectOption({ index: 1 });
  await page.getByLabel('Unit of length').selectOption('sentences');
  await texts(wording(page, 'C')).toEqual(sentences);
  await button(page, 'Show the source and the reference').click();
  await texts(page.getByRole('region', { name: 'Reference' })).toEqual([sentences[1]]);
  await button(page, 'Choose a document').click();
  await page.getByLabel('Search documents').fill(`Robert');`);
  await page.getByRole('dialog').getByText(name).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectText(undefined);

  await show(page, 'A collection');
  await page.getByRole('combobox', { name: /^Documents/ }).selectOption({ index: 1 });
  await button(page, 'Add every model').click();
  await page.getByRole('listitem', { name }).waitFor();
  await button(page.locator('form'), 'Compare').click();
  await page.getByRole('table', { name: 'Worst documents' }).getByText(name).waitFor();
  await expectText('The table', 'Every document');

  await show(page, 'Blind rating');
  await setContenders(page, 'lead', 'random');
  await page.getByLabel('Length', { exact: true }).fill('1');
  await button(page, 'More settings').last().click();
  await page.getByLabel('Seed').fill('2');
  await page.getByLabel('Name').fill(name);
  await button(page, 'Start rating').click();
  await texts(sides(page)).toContain(sentences[0]);
  await expectText();
  await button(page, 'About the same').click();
  await page.getByRole('table', { name: 'Win rates' }).waitFor();
  await expectText('The win rates', 'Every vote');
});
