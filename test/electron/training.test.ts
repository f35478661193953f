import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, temporaryFolder, writeFile } from '../browser/page';
import { chooseFiles } from '../browser/support';
import { field, reaches, tiny, told } from '../browser/training';
import { jsonLines, note } from '../support/texts';
import { openWindow } from './support';

test('an edited phase crosses the bridge as plain data, and the machine stays awake while it trains', async () => {
  const folder = temporaryFolder();
  const { page, inMain, answerDialogs } = await openWindow(folder);
  const call = (name, request = {}) =>
    page.evaluate(([name, request]) => window.pith.call(name, request), [name, request]);
  const awake = () =>
    expect.poll(
      () =>
        inMain(({ powerSaveBlocker }) =>
          Array.from({ length: 50 }, (_, id) => id).some((id) => powerSaveBlocker.isStarted(id)),
        ),
      { timeout: 20_000 },
    );

  await button(page, 'Add samples').waitFor();
  const rows = Array.from({ length: 70 }, (_, index) => ({ text: note(index) }));
  await call('importPaths', { paths: [writeFile(folder, 'notes.jsonl', jsonLines(rows))] });
  await told(page).toEqual(['70 documents added']);
  await awake().toBe(false);

  await button(page, 'Training').click();
  await chooseFiles(page, writeFile(folder, 'tiny.json', JSON.stringify(tiny())), () =>
    button(page, 'Import a schedule').click(),
  );
  await button(page, 'Undo').waitFor();
  await field(page, 'Length, phase 2').fill('1e6');
  await answerDialogs(join(folder, 'long.json'));
  await button(page, 'Export the schedule').click();
  await told(page).toContain('long.json saved');
  expect(JSON.parse(readFileSync(join(folder, 'long.json'), 'utf8'))).toEqual(tiny([10, 1e6]));

  await button(page, 'Start run').click();
  await page.getByRole('figure', { name: 'Loss' }).waitFor({ timeout: 50_000 });
  expect((await call('listRuns')).result[0].setup.schedule).toEqual(tiny([10, 1e6]));
  await awake().toBe(true);
  await button(page, 'Pause').click();
  await reaches(page, 'Paused');
  await awake().toBe(false);
}, 120_000);
