import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  button,
  expectAccessible,
  FLOOD,
  summarySentences,
  texts,
  twoPagePdf,
  unvisitedServer,
  writeFile,
} from './page';
import { chooseFiles, download, openApp } from './support';

test('an uploaded file is summarized, and the summary is there after a restart', async () => {
  const app = await openApp();
  const { page } = app;
  await button(page, 'Add samples').waitFor();
  await expectAccessible(page);

  await chooseFiles(page, writeFile(app.folder, 'flood.txt', FLOOD), () =>
    button(page, 'Import files').click(),
  );
  await page.getByLabel('Length', { exact: true }).fill('2');
  await page.keyboard.press('Enter');
  await texts(summarySentences(page)).toHaveLength(2);
  const summary = await summarySentences(page).allInnerTexts();
  for (const sentence of summary) expect(FLOOD).toContain(sentence);
  await expectAccessible(page);
  await expect.poll(() => readdirSync(join(app.library, 'uploads'))).toEqual([]);

  await app.restart();
  await texts(summarySentences(page)).toEqual(summary);
  expect(await page.getByLabel('Length', { exact: true }).inputValue()).toBe('2');
});

test('markup, SQL and formulas stay text in every view, and nothing connects out', async () => {
  const outside = await unvisitedServer();
  const name = `<img src=${outside}/x onerror=alert(1)>'); DROP TABLE documents;--`;
  const sentences = [
    `=HYPERLINK("${outside}") names the river bridge <script>alert(2)</script> today.`,
    `The river bridge <iframe src="${outside}"></iframe> is closed to {cars} &amp; vans.`,
    `Crews told Robert'); DELETE FROM summaries; that the river bridge <b>held</b>.`,
    'The flood closed the river bridge.',
  ];
  // Records every connection that the server, the engine or a worker opens.
  const app = await openApp({ env: { NODE_DEBUG: 'net' } });
  const { page, folder } = app;
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const table = `<i>name</i>,<u>body</u>\n${quoted(name)},${quoted(sentences.join(' '))}\n`;
  const article = `<title>Saved</title><link rel=stylesheet href=${outside}/s><img src=${outside}/i><p>${FLOOD}</p>`;
  await button(page, 'Add samples').waitFor();
  await chooseFiles(page, [
    writeFile(folder, 'saved.html', article),
    writeFile(folder, '<b>.csv', table),
    writeFile(folder, '<s>.pdf', 'no'),
  ]);

  await texts(page.getByRole('cell')).toContain(name);
  await page.getByRole('combobox', { name: /^Text/ }).selectOption('<u>body</u>');
  await page.getByRole('combobox', { name: /^Title/ }).selectOption('<i>name</i>');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Import').click();
  await app.idle();
  await page.getByLabel('Search documents').fill(`Robert');`);
  await texts(page.getByRole('option', { selected: true }).locator('.title')).toEqual([name]);
  await texts(page.locator('#document-title')).toEqual([name]);
  await button(page, 'Summarize').click();
  await texts(summarySentences(page)).not.toEqual([]);
  expect((await summarySentences(page).allInnerTexts()).join(' ')).toBe(sentences.join(' '));
  expect(await page.getByRole('region', { name: 'Source text' }).innerText()).toBe(sentences.join(' '));

  await button(page, 'Tags').click();
  await page.getByLabel('New tags').fill(name);
  await button(page, 'Save').click();
  await page.getByRole('navigation', { name: 'Library' }).getByText(name).click();
  await page.getByRole('tab', { name: 'Phrase graph' }).click();
  await page.getByRole('group', { name: 'Phrase graph' }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+j');
  await page.getByRole('list', { name: 'Failures' }).getByText('<s>.pdf').first().waitFor();
  expect(await page.locator('body :is(script, iframe, b, u, s, img[onerror])').count()).toBe(0);
  await page.keyboard.press('Escape');

  expect(await download(page, 'Web page')).not.toMatch(/<(script|iframe|img|b)\b/);
  expect(await download(page, 'CSV')).not.toMatch(/(^|,)"?=/m);
  expect((await app.call('listCollections')).documents).toBe(2);
  expect(app.messages()).toMatch(/NET \d+: onconnection/);
  expect(app.messages()).not.toMatch(/NET \d+: (createConnection|connect:)/);
});

test('a sentence leads to its passage and to its page in the original', async () => {
  const { page } = await openApp({
    async arrange({ call, folder, idle }) {
      await call('importPaths', { paths: [writeFile(folder, 'flood.pdf', twoPagePdf())] });
      await idle();
    },
  });
  await page.getByLabel('Method').selectOption('lead');
  await texts(summarySentences(page)).toHaveLength(5);
  await texts(page.getByRole('button', { name: /^Page/ })).toEqual(
    [1, 1, 1, 2, 2].map((number) => `Page ${number}`),
  );
  await summarySentences(page).nth(3).click();
  await texts(page.locator('mark[aria-current=true]')).toEqual([
    'The council opened a second shelter at the library.',
  ]);

  const [original] = await Promise.all([page.context().waitForEvent('page'), page.keyboard.press('o')]);
  await expect.poll(() => original.url()).toMatch(/api\/originals\/\d+#page=2$/);
  expect(await (await fetch(original.url())).text()).toBe(twoPagePdf());
});

test('a damaged library is named, left untouched and replaced by its backup', async () => {
  const app = await openApp({ arrange: ({ call }) => call('importText', { text: FLOOD, title: 'Flood' }) });
  const { page, folder } = app;
  const backup = join(folder, 'monday.pithbackup');
  await button(page, 'Libraries: library').click();
  await page.getByRole('menuitem', { name: 'Back up' }).click();
  await page.getByLabel('Path').fill(backup);
  await page.keyboard.press('Enter');
  await page.getByText('1 document backed up').waitFor();

  const database = join(app.library, 'library.sqlite');
  const damage = 'Not a database. '.repeat(500);
  await app.restart(() => writeFileSync(database, damage));
  await page.getByRole('heading', { name: 'The library cannot be opened' }).waitFor();
  await expectAccessible(page);
  await button(page, 'Restore a backup…').click();
  await page.getByLabel('Backup file').fill(backup);
  await page.getByLabel('New folder').fill('~/mended');
  await button(page, 'Restore').click();
  await button(page, 'Libraries: mended').waitFor();
  await texts(page.locator('#document-title')).toEqual(['Flood']);
  expect(readFileSync(database, 'utf8')).toBe(damage);

  await button(page, 'Libraries: mended').click();
  await page.getByRole('menuitemcheckbox', { checked: false }).click();
  await page.getByRole('status').getByText(app.library).waitFor();
  expect((await app.call('getLibrary')).directory).toBe(join(folder, 'mended'));
});
