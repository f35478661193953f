import { expect, test } from 'vitest';
import { jsonLines, note } from '../support/texts';
import { button, expectAccessible, FLOOD, summarySentences, texts, writeFile } from './page';
import { chooseFiles, download, openApp } from './support';

const DOCUMENTS = {
  Flood: FLOOD,
  Budget: 'The council passed its budget. Schools get more money. The bridge gets none.',
  نهر: 'فاض النهر على ضفتيه صباح اليوم. غادر السكان القرية إلى المدينة. تراجع النهر في المساء.',
};

async function arrange({ call }) {
  for (const [title, text] of Object.entries(DOCUMENTS)) await call('importText', { title, text });
}

const titles = (page) => texts(page.getByRole('listbox').locator('.title'));

async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menu').getByText(item, { exact: true }).click();
}

test('documents are searched, sorted, tagged, renamed and filtered', async () => {
  const { page } = await openApp({ arrange });
  await titles(page).toEqual(['نهر', 'Budget', 'Flood']);
  const line = page.getByRole('region', { name: 'Source text' }).locator('p');
  expect(await line.evaluate((element) => getComputedStyle(element).direction)).toBe('rtl');
  await choose(page, 'Sort', 'Title, A to Z');
  await titles(page).toEqual(['Budget', 'Flood', 'نهر']);

  await page.keyboard.press('/');
  await page.keyboard.type('"railway bridge"');
  await titles(page).toEqual(['Flood']);
  await texts(page.getByRole('listbox').locator('mark')).toContain('railway bridge');
  await texts(page.getByRole('article').locator('.mention')).toEqual(['railway bridge', 'railway bridge']);
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await page.keyboard.press('F2');
  await page.getByLabel('Name', { exact: true }).fill('Arle flood');
  await page.keyboard.press('Enter');
  await titles(page).toEqual(['Arle flood']);
  await page.keyboard.press('t');
  await page.getByLabel('New tags').fill('urgent, water');
  await page.keyboard.press('Enter');
  await page.getByLabel('Search documents').fill('');
  await titles(page).toHaveLength(3);
  await choose(page, 'Filter', 'Tagged water');
  await titles(page).toEqual(['Arle flood']);
  await button(page, 'Remove filter: Tagged water').click();
  await titles(page).toHaveLength(3);
});

test('the trash is undone, restored from and emptied', async () => {
  const { page, call } = await openApp({ arrange });
  await page.getByRole('option', { name: 'Budget' }).click();
  await page.keyboard.press('Delete');
  await titles(page).toEqual(['نهر', 'Flood']);
  await texts(page.locator('#document-title')).toEqual(['Flood']);
  await page.keyboard.press('ControlOrMeta+z');
  await titles(page).toEqual(['نهر', 'Budget', 'Flood']);

  await page.keyboard.press('ControlOrMeta+a');
  await button(page, 'Move to the trash').click();
  await page.getByRole('button', { name: /^Trash/ }).click();
  await page.getByRole('option', { name: 'Flood' }).click();
  await texts(page.locator('#document-title')).toEqual(['Flood']);
  await button(page, 'Restore').click();
  await titles(page).toHaveLength(2);
  await button(page, 'Empty the trash…').click();
  await button(page, 'Erase').click();
  await page.getByText('The trash is empty').waitFor();
  expect(await call('listCollections')).toMatchObject({ documents: 1, trashed: 0 });
});

test('a selection becomes a collection, which is summarized and leaves as a briefing', async () => {
  const { page, idle } = await openApp({ arrange });
  await page.getByRole('option', { name: 'Budget' }).click();
  await page.keyboard.press('Shift+ArrowDown');
  await choose(page, 'Add to collection', 'New collection…');
  await page.getByLabel('Name', { exact: true }).fill('Council');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Council/ }).click();
  await titles(page).toEqual(['Budget', 'Flood']);

  await button(page, 'Summarize all').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Method', { exact: true }).selectOption('lead');
  await dialog.getByLabel('Length', { exact: true }).fill('1');
  await dialog.getByLabel('Length', { exact: true }).blur();
  await expectAccessible(page);
  await button(dialog, 'Summarize').click();
  await texts(summarySentences(page)).toEqual(['The council passed its budget.']);
  await idle();

  const briefing = await download(page, 'Markdown', 'ControlOrMeta+Shift+s');
  expect(briefing).toMatch(/Council[^]*Budget[^]*passed its budget[^]*Flood[^]*burst its banks/);
  await button(page, 'Copy summary').click();
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'))
    .toContain('The council passed its budget.');
});

test('each setting reaches the engine and is remembered', async () => {
  const { page, call } = await openApp({ arrange: ({ call }) => call('importText', { text: FLOOD }) });
  const remembered = () =>
    expect.poll(async () => (await call('getDocument', { id: 1 })).settings, { timeout: 20_000 });
  await button(page, 'More settings').click();
  await page.getByLabel('Kind of document').selectOption('report');
  await page.getByLabel('Focus words').fill('bread');
  await page.keyboard.press('Enter');
  await remembered().toMatchObject({ kind: 'report', focus: 'bread' });

  await page.getByLabel('Method').selectOption('semantic-units');
  await page.getByLabel('Paper mode').check();
  await page.getByLabel('Sample top (k)').fill('3');
  await page.keyboard.press('Enter');
  await remembered().toMatchObject({ method: 'semantic-units', paper: true, decoding: { topK: 3 } });
});

test('a failure gives its reason, and is retried with other options', async () => {
  const { page, folder } = await openApp();
  await button(page, 'Add samples').waitFor();
  writeFile(folder, 'inbox/note.txt', FLOOD);
  const cyrillic = Buffer.from([0xd0, 0xe5, 0xea, 0xe0]);
  writeFile(
    folder,
    'inbox/rows.csv',
    Buffer.concat([Buffer.from('id,story\n1,'), cyrillic, Buffer.from(' rose.\n')]),
  );
  await chooseFiles(page, `${folder}/inbox`, () => button(page, 'Import a folder').click());

  await button(page, 'Show why').click();
  await texts(page.getByRole('list', { name: 'Failures' })).toEqual([
    expect.stringMatching(/rows\.csv[^]*story/),
  ]);
  await expectAccessible(page);
  await button(page, 'Choose columns…').click();
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await texts(page.getByRole('cell')).toEqual(['1', 'Река rose.']);
  await button(page.getByRole('dialog'), 'Import').click();
  await titles(page).toEqual([expect.stringContaining('Река rose'), expect.any(String)]);
});

test('thousands of documents make a short page, and a sentence is found at the end of a book', async () => {
  const book = Array.from(
    { length: 3000 },
    (_, index) => `Paragraph ${index} is about grain. ${FLOOD.slice(0, 107)}`,
  );
  const rows = Array.from({ length: 2000 }, (_, index) =>
    JSON.stringify({ title: `Note ${index}`, text: `Number ${index}.` }),
  );
  const { page } = await openApp({
    async arrange({ call, folder, idle }) {
      await call('importPaths', { paths: [writeFile(folder, 'notes.jsonl', rows.join('\n'))] });
      await idle();
      const { id } = await call('importText', { title: 'Book', text: book.join('\n\n') });
      const settings = { method: 'random', length: { unit: 'sentences', value: 5 }, paper: false, seed: 1 };
      await call('summarize', { selection: { ids: [id] }, settings });
    },
  });
  await summarySentences(page).last().click();
  const isInSight = (mark) =>
    mark.getBoundingClientRect().top > 0 && mark.getBoundingClientRect().bottom < innerHeight;
  await expect
    .poll(() => page.locator('mark[aria-current=true]').evaluate(isInSight), { timeout: 20_000 })
    .toBe(true);

  await page.getByRole('listbox').press('End');
  await texts(page.locator('#document-title')).toEqual(['Note 0']);
  expect(await page.getByRole('listbox').getByRole('option').count()).toBeLessThan(40);
});

test('a dropped file arrives, and its key phrases lead to their mentions', async () => {
  const { page } = await openApp();
  await button(page, 'Add samples').waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'flood.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, FLOOD);
  await button(page, 'Summarize').click();
  await page
    .getByRole('region', { name: 'Key phrases' })
    .getByRole('button', { name: /railway bridge/ })
    .first()
    .click();
  await texts(page.locator('.mention')).toEqual([
    expect.stringContaining('bridge'),
    expect.stringContaining('bridge'),
  ]);
  await page.keyboard.press('n');
  await page.getByRole('group', { name: 'Mentions' }).getByText('2 of 2').waitFor();

  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
  await expectAccessible(page);
});

test('generated wording and approximate phrases are labelled, and unit weights shade the source', async () => {
  const { page } = await openApp({
    async arrange({ call, page }) {
      await call('importText', { text: FLOOD });
      // What a model writes changes with its training, so this summary is given.
      await page.route('**/getDocument', async (route) => {
        const { result } = await (await route.fetch()).json();
        result.summary = {
          settings: result.settings,
          language: 'en',
          kind: 'news',
          words: 4,
          sentences: [{ start: 0, end: 51, text: 'The river Wye burst.', generated: true }],
          units: [
            { start: 4, end: 14, weight: 1 },
            { start: 15, end: 20, weight: 0 },
          ],
          graph: { origin: 'neutral', phrases: [{ text: 'river', rank: 1, mentions: [] }], links: [] },
        };
        await route.fulfill({ json: { result } });
      });
    },
  });
  for (const label of ['Generated wording', 'Approximate', 'Inferred kind: news'])
    await page.getByText(label).waitFor();
  await texts(summarySentences(page).locator('mark')).toEqual(['Wye']);
  await texts(page.locator('.unit')).toEqual(['river Arle', 'burst']);
  const shades = await page
    .locator('.unit')
    .evaluateAll((units) => units.map((unit) => getComputedStyle(unit).backgroundColor));
  expect(shades).toEqual([expect.stringMatching(/0\.7\)$/), expect.stringMatching(/ 0\)$/)]);
  await expectAccessible(page);
  await page.getByLabel('Unit weights').uncheck();
  await texts(page.locator('.unit')).toEqual([]);
});

test('a document that was found stays open without the search, and a briefing says what it lacks', async () => {
  const { page } = await openApp({
    async arrange({ call, folder, idle }) {
      await call('importText', { text: FLOOD, title: 'Flood' });
      const notes = Array.from({ length: 200 }, (_, index) => ({ text: note(index) }));
      await call('importPaths', { paths: [writeFile(folder, 'notes.jsonl', jsonLines(notes))] });
      await idle();
    },
  });
  await page.getByLabel('Search documents').fill('Norton');
  await texts(page.locator('#document-title')).toEqual(['Flood']);
  await button(page, 'Summarize').click();
  await texts(summarySentences(page)).toHaveLength(5);
  await page.getByLabel('Search documents').fill('');
  await page.getByRole('heading', { name: '201 documents' }).waitFor();
  await texts(page.getByRole('listbox').getByRole('option', { selected: true }).locator('.title')).toEqual([
    'Flood',
  ]);

  await button(page, 'Briefing').click();
  await page.getByRole('dialog').getByText('200 documents with no summary yet will be left out.').waitFor();
});
