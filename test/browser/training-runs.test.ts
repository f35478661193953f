import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBert } from '../support/bert';
import { button, expectAccessible, texts, writeFile } from './page';
import { chooseFiles } from './support';
import {
  charted,
  choose,
  confirm,
  downloaded,
  downloadedText,
  field,
  openTraining,
  reaches,
  setupOf,
  tiny,
  told,
} from './training';

test('an ablation is queued as a sweep, whose runs overlay with their differences and export together', async () => {
  const { page, folder } = await openTraining();
  await chooseFiles(page, writeFile(folder, 'tiny.json', JSON.stringify(tiny())), () =>
    button(page, 'Import a schedule').click(),
  );
  await told(page).toHaveLength(1);
  await button(page, 'Ablations').click();
  await expectAccessible(page);
  await button(page.getByRole('region', { name: 'Window size' }), 'Set up the sweep').click();
  expect(await field(page, 'Values').inputValue()).toBe('5, 7, 9');
  await field(page, 'Values').fill('5, 20');
  await page.getByText('An example must hold one unit').waitFor();
  await field(page, 'Values').fill('5, 7');
  await button(page, 'Start 2 runs').click();

  await page.getByText('A sweep of 2 runs · 2 done').waitFor({ timeout: 100_000 });
  await texts(page.getByRole('region', { name: 'Differences' }).locator('tbody tr > *')).toEqual([
    'Window size c',
    '5',
    '7',
  ]);
  const loss = page.getByRole('figure', { name: 'Training loss' }).getByRole('img');
  await expect
    .poll(async () => (await loss.getAttribute('aria-label')).match(/20 values from 1 to 20/g))
    .toHaveLength(2);
  await page.getByText('Larger units score lower.').waitFor();
  await expectAccessible(page);
  const csv = await downloadedText(page, () => button(page, 'CSV').click());
  expect(csv.trim().split('\n')).toHaveLength(1 + 2 * 20);

  await choose(page, 'More actions', 'Delete all');
  await confirm(page, 'Delete');
  await page.getByRole('heading', { name: 'No run selected' }).waitFor();
}, 150_000);

test('a checkpoint becomes a model, which is renamed, made the default, exported, deleted and imported', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { page, folder, call } = await openTraining(({ call }) =>
    call('startRun', { name, setup: setupOf(tiny()) }),
  );
  await page.getByRole('button', { name }).click();
  await reaches(page, 'Done');
  await button(page, 'Keep as a model…').first().click();
  await confirm(page, 'Keep');

  await button(page, 'Models').click();
  await choose(page, `More actions for ${name}, step 10`, 'Rename');
  await field(page, 'Name').fill('Early');
  await confirm(page, 'Rename');
  const early = page.getByRole('listitem').filter({ hasText: 'Early' });
  await button(early, 'Make default').click();
  await early.getByText('Default for English').waitFor();
  await expectAccessible(page);
  const { fingerprint } = (await call('listModels')).find(({ name }) => name === 'Early');

  await choose(page, 'More actions for Early', 'Export');
  await page.getByRole('dialog').getByText('A model can reveal its training text').waitFor();
  const file = join(folder, 'Early.pith');
  copyFileSync(await downloaded(page, () => confirm(page, 'Export')), file);
  await choose(page, 'More actions for Early', 'Delete');
  await confirm(page, 'Delete model');
  await early.waitFor({ state: 'detached' });

  const importing = (path) => chooseFiles(page, path, () => button(page, 'Import a model…').click());
  await importing(writeFile(folder, 'notes.pith', 'Not a model'));
  await told(page).toContainEqual(expect.stringContaining('notes.pith'));
  await importing(file);
  await page.getByRole('listitem').filter({ hasText: fingerprint }).waitFor();
}, 120_000);

test('orderBERT and a parser train from uploads, and a folder that is no BERT model is refused', async () => {
  const { page, folder } = await openTraining();
  const sentence = (noun) =>
    [
      `1 The the DET _ _ 2 det _ _`,
      `2 ${noun} ${noun} NOUN _ _ 3 nsubj _ _`,
      `3 rose rise VERB _ _ 0 root _ _`,
      '\n',
    ]
      .join('\n')
      .replaceAll(' ', '\t');
  const treebank = Array.from({ length: 200 }, (_, index) =>
    sentence(['river', 'tide', 'price'][index % 3]),
  ).join('');
  const pick = (title, path) =>
    chooseFiles(page, path, () =>
      button(page.getByRole('region', { name: title, exact: true }), 'Choose…').click(),
    );

  await field(page, 'Kind of model').selectOption('orderbert');
  await page.getByText('Choose a BERT folder').waitFor();
  await expectAccessible(page);
  await pick('BERT folder', join(writeFile(folder, 'not-bert/readme.txt', 'Empty'), '..'));
  await button(page, 'Start run').click();
  await told(page).toEqual([expect.stringContaining('config.json')]);

  await button(page, 'Dismiss').click();
  writeBert(join(folder, 'bert'));
  await pick('BERT folder', join(folder, 'bert'));
  await page.getByText('bert', { exact: true }).waitFor();
  await field(page, 'Steps').fill('3');
  await button(page, 'Start run').click();
  await reaches(page, 'Done');
  await page.getByRole('figure', { name: 'Accuracy' }).waitFor();

  await button(page, 'New run').click();
  await field(page, 'Kind of model').selectOption('parser');
  await pick('Treebank', writeFile(folder, 'rivers.conllu', treebank));
  await field(page, 'Epochs').fill('2');
  await field(page, 'Language code').fill('en');
  await expectAccessible(page);
  await button(page, 'Start run').click();
  await reaches(page, 'Done');
  await expect.poll(() => charted(page)).toEqual([2, 1, 2]);
  await page.getByRole('figure', { name: 'Held-out scores' }).waitFor();
}, 120_000);

test('the charts go back with a run whose engine was killed, and a run that diverges says so', async () => {
  const setup = setupOf({ ...tiny([10, 1e6]), checkpointEvery: 1e6 });
  const { page, call, pid } = await openTraining(({ call }) => call('startRun', { name: 'Long', setup }));
  await page.getByRole('button', { name: 'Long' }).click();
  await expect.poll(async () => (await charted(page))[2], { timeout: 50_000 }).toBeGreaterThan(100);
  process.kill(Number(execFileSync('pgrep', ['-P', String(pid), '-f', 'engine.js'])), 'SIGKILL');
  await expect.poll(async () => (await call('listRuns'))[0].rewinds, { timeout: 50_000 }).toBe(1);
  await button(page, 'Pause').click();
  await reaches(page, 'Paused');
  const [{ step }] = await call('listRuns');
  await expect.poll(() => charted(page), { timeout: 20_000 }).toEqual([step, 1, step]);

  await button(page, 'Branch').first().click();
  await field(page, 'Length, phase 2').fill('2000');
  await field(page, 'Learning rate, phase 2').fill('1e6');
  await button(page, 'Start run').click();
  await reaches(page, 'Failed');
  await texts(page.getByRole('alert')).toEqual([(await call('listRuns'))[0].failure.message]);
  expect(await button(page, 'Resume').count()).toBe(0);
  await page.getByLabel('Log loss').check();
  await button(page, 'Keep as a model…').first().waitFor();
  await expectAccessible(page);
}, 150_000);
