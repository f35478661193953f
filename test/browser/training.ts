/** What the tests of the Training view share. */
import { readFileSync } from 'node:fs';
import { PRESETS } from '../../src-shared/presets';
import { jsonLines, note } from '../support/texts';
import { button, texts, writeFile } from './page';
import { openApp } from './support';

const { quick } = PRESETS;

/** Two phases that take milliseconds a step. */
export const tiny = (steps = [10, 10]) => ({
  ...quick,
  name: 'tiny',
  checkpointEvery: 100,
  model: {
    ...quick.model,
    width: 16,
    heads: 2,
    feedForward: 24,
    encoderLayers: 1,
    decoderLayers: 1,
    vocabularySize: 400,
  },
  phases: steps.map((value, index) => ({
    ...quick.phases[index],
    length: { unit: 'steps', value },
    inputLength: 16,
    batchSize: 2,
  })),
});

export const setupOf = (schedule) => ({
  kind: 'semantic-units',
  seed: 1,
  device: 'cpu',
  collectionIds: [],
  schedule,
});

/** The Training view, on a library with a collection of notes. */
export async function openTraining(arrange = async () => {}) {
  const app = await openApp({
    async arrange(app) {
      const { id } = await app.call('createCollection', { name: 'Notes' });
      const rows = Array.from({ length: 70 }, (_, index) => ({ text: note(index) }));
      await app.call('importPaths', {
        paths: [writeFile(app.folder, 'notes.jsonl', jsonLines(rows))],
        collectionId: id,
      });
      await app.idle();
      await arrange(app);
    },
  });
  await button(app.page, 'Training').click();
  return app;
}

export const field = (page, label) => page.getByLabel(label, { exact: true });

export const stat = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

export const reaches = (page, state) =>
  stat(page, 'State').getByText(state, { exact: true }).waitFor({ timeout: 50_000 });

export async function choose(page, menu, item) {
  await button(page, menu).first().click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Presses a dialog's button, and waits until it has closed. */
export async function confirm(page, action) {
  await button(page.getByRole('dialog'), action).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** The path of the file that `start` downloads. */
export async function downloaded(page, start) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return file.path();
}

export const downloadedText = async (page, start) => readFileSync(await downloaded(page, start), 'utf8');

/** What the first chart says of its first line, as [values, first step, last step]. */
export async function charted(page) {
  const description = await page.getByRole('figure').getByRole('img').first().getAttribute('aria-label');
  return /([\d,]+) values? from ([\d,]+) to ([\d,]+)/
    .exec(description)
    .slice(1)
    .map((digits) => Number(digits.replaceAll(',', '')));
}

export const told = (page) => texts(page.getByRole('status').locator('p'));
