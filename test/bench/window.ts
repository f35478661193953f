/** Each feature in the real window, from the input until its result shows. Needs a display, and PITH_ELECTRON. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { button, summarySentences, writeFile } from '../browser/page';
import { launchOptions, startShell } from '../electron/shell';
import { pith } from '../support/cli';
import { longDocument, readSplit } from './corpora';
import { timeLaunch } from './launch';
import { printTable } from './tables';
import { inSeconds, secondsOf } from './timing';

async function timeFeatures(folder, text) {
  mkdirSync(folder);
  await pith(['import', writeFile(folder, 'document.txt', text), '--library', join(folder, 'library')]);
  const { executablePath, args, env } = launchOptions(folder);
  const shell = startShell(executablePath, args, { env });
  try {
    await shell.opened;
    const page = await shell.attach();
    // Looked for at every frame, as a locator's own waiting backs off.
    const until = (condition, value?) => page.waitForFunction(condition, value, { timeout: 120_000 });
    const shown = (...selectors) =>
      until((all) => all.every((one) => document.querySelector(one)), selectors);
    const sentences = (count) =>
      until(
        (count) => document.querySelectorAll('[aria-label="Summary sentences"] [lang]').length === count,
        count,
      );
    const length = page.getByLabel('Length', { exact: true });
    await button(page, 'Summarize').waitFor();
    const features = {
      'first summary': () =>
        button(page, 'Summarize')
          .click()
          .then(() => sentences(5)),
      'another length': () =>
        length
          .fill('3')
          .then(() => length.press('Enter'))
          .then(() => sentences(3)),
      'go to a sentence’s passage': () => summarySentences(page).last().click(),
      'change to Semantic Units': () =>
        page
          .getByLabel('Method')
          .selectOption('semantic-units')
          .then(() => shown('.unit')),
      'compare side by side': () =>
        button(page, 'Compare summaries')
          .click()
          .then(() => shown('[aria-label="Summary A"] [lang]', '[aria-label="Summary B"] [lang]')),
    };
    const times = {};
    for (const [name, work] of Object.entries(features)) times[name] = inSeconds(await secondsOf(work));
    return times;
  } finally {
    await shell.stop();
  }
}

export async function timeWindow({ data, scratch }) {
  const { first, median } = await timeLaunch({ corpus: join(data, 'cnndm/train.jsonl.gz') });
  printTable(
    ['Launch to a usable library of 10,000', 'Time'],
    [
      ['the first', inSeconds(first.usable)],
      ['later, median of 5', inSeconds(median.usable)],
    ],
  );
  const small = await timeFeatures(
    join(scratch, 'small'),
    readSplit(data, 'cnn-cased', 'validation')[1].text,
  );
  const large = await timeFeatures(join(scratch, 'large'), longDocument(data, 40_000));
  printTable(
    ['In the window', 'A news article', '40,000 words'],
    Object.keys(small).map((name) => [name, small[name], large[name]]),
  );
}
