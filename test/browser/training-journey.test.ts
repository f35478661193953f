import { expect, test } from 'vitest';
import { button, expectAccessible, summarySentences, texts, writeFile } from './page';
import { chooseFiles } from './support';
import { charted, choose, confirm, field, openTraining, reaches, stat, tiny } from './training';

const until = (read) => expect.poll(read, { timeout: 50_000 });

test('a phase is edited, trained through a reload and a pause, and its model summarizes and is compared', async () => {
  const { page, call, folder } = await openTraining();
  const lastCharted = async () => (await charted(page))[2];

  // Case 22: an edit deep in reactive state arrives as plain data. The last phase is too long to end by itself.
  await chooseFiles(page, writeFile(folder, 'tiny.json', JSON.stringify(tiny())), () =>
    button(page, 'Import a schedule').click(),
  );
  await until(() => field(page, 'Schedule name').inputValue()).toBe('tiny');
  await field(page, 'Length, phase 2').fill('1e6');
  await field(page, 'Masking rate, phase 2').fill('0.25');
  await page.getByRole('checkbox', { name: 'Notes' }).check();
  await field(page, 'Name').fill('Long');
  await button(page, 'Start run').click();
  await reaches(page, 'Training');
  const expected = tiny([10, 1e6]);
  expected.phases[1].maskRate = 0.25;
  expect((await call('listRuns'))[0].setup.schedule).toEqual(expected);

  // Case 25: a reload loses neither the run nor any of its curve.
  await until(lastCharted).toBeGreaterThanOrEqual(50);
  const before = await lastCharted();
  await page.reload();
  await until(lastCharted).toBeGreaterThan(before);
  const [values, first, last] = await charted(page);
  expect([values, first]).toEqual([last, 1]);

  await button(page, 'Pause').click();
  await reaches(page, 'Paused');
  const [{ step: paused }] = await call('listRuns');
  await until(() => charted(page)).toEqual([paused, 1, paused]);
  await page.getByRole('region', { name: 'Samples' }).getByRole('cell').first().waitFor();
  await expectAccessible(page);

  await button(page, 'Resume').click();
  await until(lastCharted).toBeGreaterThan(paused);
  await button(page, 'Stop…').click();
  await confirm(page, 'Stop');
  await reaches(page, 'Stopped');
  const [{ step: stopped }] = await call('listRuns');
  await until(() => charted(page)).toEqual([stopped, 1, stopped]);

  // A branch with a shorter last phase takes it to an end.
  await button(page, 'Branch').last().click();
  expect(await field(page, 'Masking rate, phase 1').isDisabled()).toBe(true);
  await field(page, 'Length, phase 2').fill(String(stopped));
  await field(page, 'Name').fill('Short');
  await button(page, 'Start run').click();
  await reaches(page, 'Done');
  await until(() => charted(page)).toEqual([stopped + 10, 1, stopped + 10]);
  await texts(stat(page, 'Phase')).toEqual(['2 of 2']);
  const [{ model }] = await call('listRuns');

  await choose(page, 'Check against Lead', 'Score a collection');
  await page.getByRole('heading', { name: 'Compare on a collection' }).waitFor();
  expect(await field(page, 'Model').inputValue()).toBe(model);

  await button(page, 'Library').click();
  await page.locator('#document-title').waitFor();
  await field(page, 'Method').selectOption('semantic-units');
  await field(page, 'Model').selectOption(model);
  const [id] = await call('listDocumentIds', { scope: {}, offset: 0, limit: 1 });
  await until(async () => (await call('getDocument', { id })).summary?.model ?? '').toContain(model);
  await texts(summarySentences(page)).toHaveLength(5);

  await button(page, 'Compare summaries').click();
  const [ours, graph] = ['A', 'B'].map((letter) => page.getByRole('region', { name: `Summary ${letter}` }));
  await ours.getByText('The model was trained on this document.').waitFor();
  expect(await field(ours, 'Model').inputValue()).toBe(model);
  expect(await field(graph, 'Method').inputValue()).toBe('noun-phrase');
  for (const column of [ours, graph]) await texts(column.getByRole('listitem')).not.toEqual([]);
}, 180_000);
