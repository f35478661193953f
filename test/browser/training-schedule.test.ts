import { expect, test } from 'vitest';
import { PRESETS } from '../../src-shared/presets';
import { button, expectAccessible, texts, writeFile } from './page';
import { chooseFiles } from './support';
import { choose, downloadedText, field, openTraining, stat, tiny, told } from './training';

test('a schedule is checked as it is typed, rearranged, kept over a reload and exchanged as JSON', async () => {
  const { page, folder } = await openTraining();
  const exported = async () =>
    JSON.parse(await downloadedText(page, () => button(page, 'Export the schedule').click()));
  const importing = (name, content) =>
    chooseFiles(page, writeFile(folder, name, content), () => button(page, 'Import a schedule').click());

  await field(page, 'Masking rate, phase 1').fill('0.95');
  await field(page, 'Batch size, phase 2').fill('many');
  await field(page, 'Length, phase 3').fill('');
  await texts(page.locator('td .wrong')).toEqual(['Enter a number', 'At most 0.9', 'Enter a number']);
  expect(await button(page, 'Start run').isDisabled()).toBe(true);
  await button(page, '3 fields to correct').click();
  expect(await field(page, 'Length, phase 3').evaluate((input) => input.matches(':focus'))).toBe(true);
  await page.reload();
  expect(await field(page, 'Batch size, phase 2').inputValue()).toBe('many');
  await choose(page, 'Start from', 'paper');
  await field(page, 'Heads').fill('7');
  await page.getByText('The width, 768, must be a multiple of this').waitFor();
  await page.getByText('tokens hidden').waitFor();
  await expectAccessible(page);
  await field(page, 'Heads').fill('8');

  await choose(page, 'Change phase 1', 'Clone');
  await field(page, 'Input length n, phase 2').fill('450');
  await choose(page, 'Change phase 2', 'Move later');
  await choose(page, 'Change phase 5', 'Remove');
  await page.reload();
  const [first, second, third] = PRESETS.paper.phases;
  const edited = { ...PRESETS.paper, phases: [first, second, { ...first, inputLength: 450 }, third] };
  expect(await exported()).toEqual(edited);

  await importing('bad.json', JSON.stringify({ ...tiny(), phases: [] }));
  await told(page).toEqual([expect.stringMatching(/^bad\.json: phases: /)]);
  await importing('tiny.json', JSON.stringify(tiny([30, 50])));
  await texts(stat(page, 'Ends at step').locator('span')).toEqual([
    expect.stringMatching(/30$/),
    expect.stringMatching(/80$/),
  ]);
  await button(page, 'Undo').click();
  expect(await exported()).toEqual(edited);
});

test('the preview masks a real document at the phase’s rate, and the estimate follows the settings', async () => {
  const { page, folder, call } = await openTraining();
  await chooseFiles(page, writeFile(folder, 'tiny.json', JSON.stringify(tiny())), () =>
    button(page, 'Import a schedule').click(),
  );
  await told(page).toHaveLength(1);
  const preview = page.getByRole('region', { name: 'Masking preview' });
  await page.getByRole('combobox', { name: 'Examples' }).selectOption('opening');
  await field(page, 'Input length n, phase 1').fill('60');
  await field(page, 'Masking rate, phase 1').fill('0');
  await preview.getByText('0 of 56 units masked · 0 of 60 tokens hidden').waitFor();
  expect(await preview.locator('blockquote').innerText()).toMatch(/^This is note \d+\./);
  await field(page, 'Masking rate, phase 1').fill('0.5');
  await expect.poll(() => preview.locator('blockquote mark').count()).toBeGreaterThan(15);

  await button(page, 'Measure').click();
  await stat(page, 'Parameters').waitFor({ timeout: 50_000 });
  await texts(stat(page, 'Steps')).toEqual(['20']);
  await field(page, 'Width').fill('32');
  await page.getByText('The settings have changed since this was measured.').waitFor();
  expect(await call('listRuns')).toEqual([]);
});
