import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  button,
  FLOOD,
  summarySentences,
  temporaryFolder,
  texts,
  twoPagePdf,
  unvisitedServer,
  writeFile,
} from '../browser/page';
import { launchOptions } from './shell';
import { openWindow } from './support';

test('a file is summarized with no outgoing request, and the summary is there after a restart', async () => {
  const folder = temporaryFolder();
  const netLog = join(folder, 'net.json');
  const first = await openWindow(folder, [`--log-net-log=${netLog}`]);
  await button(first.page, 'Add samples').waitFor();
  const article = `<title>Flood</title><img src="${await unvisitedServer()}/a.png"><article><p>${FLOOD}</p></article>`;
  await first.answerDialogs(writeFile(folder, 'flood.html', article));
  await first.clickMenu('import-files');
  await button(first.page, 'Summarize').click();
  await texts(summarySentences(first.page)).toHaveLength(5);
  const summary = await summarySentences(first.page).allInnerTexts();
  // Typing is what makes Chromium fetch a dictionary.
  await first.page.getByLabel('Search documents').pressSequentially('rivr brige ');
  await first.page.getByText('No matches').waitFor();
  await first.close();
  const events = readFileSync(netLog, 'utf8').split('"events"')[1];
  expect(events).toContain('"source"');
  expect(events.match(/"(url|host|address)":"(?!pith:)[^"]*"/g)).toBeNull();

  const second = await openWindow(folder);
  await texts(summarySentences(second.page)).toEqual(summary);
});

test('the window is confined, has one instance, and outlives its engine', async () => {
  const folder = temporaryFolder();
  const { inMain, page, clickMenu } = await openWindow(folder);
  await button(page, 'Add samples').waitFor();

  const preferences = await inMain(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await page.evaluate('[typeof require, typeof process, window.open("pith://app/")]')).toEqual([
    'undefined',
    'undefined',
    null,
  ]);

  const { executablePath, args, env } = launchOptions(folder);
  expect(await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')).toEqual([0, null]);

  const main = await inMain(() => process.pid);
  const engine = execFileSync('pgrep', ['-P', String(main), '-f', 'engine.js'], { encoding: 'utf8' });
  process.kill(Number(engine), 'SIGKILL');
  await expect
    .poll(() => page.evaluate('pith.call("listJobs", {})'), { timeout: 20_000 })
    .toEqual({ result: [] });
  await clickMenu('import-text');
  await page.getByLabel('Text', { exact: true }).fill(FLOOD);
  await button(page, 'Add document').click();
  await page.getByRole('region', { name: 'Source text' }).getByText('A baker handed out bread.').waitFor();

  const prevented = inMain(
    ({ webContents }) =>
      new Promise((resolve) =>
        webContents.getAllWebContents()[0].once('will-navigate', (event) => resolve(event.defaultPrevented)),
      ),
  );
  await page.evaluate('setTimeout(() => (location.href = "pith://app/elsewhere.html"), 200)');
  expect(await prevented).toBe(true);
});

test('a summary is exported, copied and traced to its page, and another library opens', async () => {
  const folder = temporaryFolder();
  const { page, inMain, clickMenu, answerDialogs } = await openWindow(folder);
  await button(page, 'Add samples').waitFor();
  await answerDialogs(writeFile(folder, 'flood [1] #é~^.pdf', twoPagePdf()));
  await clickMenu('import-files');
  await button(page, 'Summarize').click();
  const first = await summarySentences(page).first().innerText();

  await clickMenu('copy-summary');
  await expect.poll(() => inMain(({ clipboard }) => clipboard.readText())).toContain(first);
  await answerDialogs(join(folder, 'summary.md'));
  await clickMenu('export');
  await page.getByLabel('Markdown').check();
  await button(page, 'Export').click();
  await page.getByText('Summary exported').waitFor();
  expect(readFileSync(join(folder, 'summary.md'), 'utf8')).toContain(first);

  await button(page, 'Page 2').first().click();
  const frames = () =>
    inMain(({ webContents }) =>
      webContents
        .getAllWebContents()
        .flatMap(({ mainFrame }) => mainFrame.framesInSubtree.map(({ url }) => url)),
    );
  await expect
    .poll(frames, { timeout: 20_000 })
    .toContainEqual(expect.stringMatching(/flood.*\.pdf#page=2$/));
  await expect.poll(frames, { timeout: 20_000 }).toContainEqual(expect.stringMatching(/^chrome-extension:/));

  await answerDialogs(join(folder, 'second'));
  await clickMenu('new-library');
  await button(page, 'Libraries: second').waitFor();
  await button(page, 'Add samples').waitFor();
});
