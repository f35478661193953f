/** Tests the app that `npm run package` left in dist/, on a copy far from the checkout. Needs a display. */
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  button,
  FLOOD,
  homeIn,
  summarySentences,
  temporaryFolder,
  texts,
  twoPagePdf,
  watchPage,
  writeFile,
} from '../browser/page';
import { ROOT_FLAGS, startShell } from '../electron/shell';
import { JAPANESE, japanesePdf, testInstalledCommand } from '../support/installed';
import { scratchFolder } from '../support/training';

const [executable, resources] = {
  linux: ['pith', 'resources'],
  win32: ['Pith.exe', 'resources'],
  darwin: ['Pith.app/Contents/MacOS/Pith', 'Pith.app/Contents/Resources'],
}[process.platform];

const app = join(scratchFolder(), 'Pith é');
const engine = join(app, resources, 'engine');

beforeAll(() => {
  const built = readdirSync('dist').find((name) => existsSync(join('dist', name, executable)));
  if (!built) throw new Error('Run `npm run package` first');
  cpSync(join('dist', built), app, { recursive: true, verbatimSymlinks: true });
}, 180_000);

/** The app is started with every setting that its fuses must ignore, and with no Node on PATH. */
async function openPackaged(folder) {
  const { opened, attach, stop, output } = startShell(join(app, executable), [...ROOT_FLAGS, '--inspect=0'], {
    cwd: folder,
    env: { ...homeIn(folder), PATH: '', ELECTRON_RUN_AS_NODE: '1' },
  });
  onTestFinished(stop);
  await opened;
  expect(output.stderr).not.toContain('Debugger listening');
  const page = await attach();
  watchPage(page, 'pith://app/');
  return page;
}

test.each([
  ['note.txt', FLOOD, 'The flood closed the railway bridge and the coast road.'],
  ['flood.pdf', twoPagePdf(), 'The flood closed the railway bridge and the coast road.'],
  ['japanese.pdf', japanesePdf(), JAPANESE],
])('the window imports and summarizes %s', async (name, content, sentence) => {
  const folder = temporaryFolder();
  const page = await openPackaged(folder);
  await button(page, 'Add samples').waitFor();
  const paths = [writeFile(folder, name, content)];
  await page.evaluate(`pith.call('importPaths', ${JSON.stringify({ paths })})`);
  await button(page, 'Summarize').click();
  await texts(summarySentences(page)).toContain(sentence);
});

test('it carries only this system’s native files, and its dependencies’ licences', () => {
  const runtimes = join(engine, 'node_modules/onnxruntime-node/bin/napi-v6');
  expect(readdirSync(runtimes)).toEqual([process.platform]);
  expect(readdirSync(join(runtimes, process.platform))).toEqual([process.arch]);
  const notices = readFileSync(join(app, resources, 'THIRD-PARTY-NOTICES.md'), 'utf8');
  for (const name of ['Node.js', 'better-sqlite3', 'svelte', '@fontsource-variable/inter']) {
    expect(notices).toContain(`\n## ${name} - `);
  }
});

// Only a shell can start pith.cmd, and it would not pass on the signal that stops a server.
testInstalledCommand(() =>
  process.platform === 'win32'
    ? [join(engine, 'node.exe'), join(engine, 'out/node/pith.js')]
    : [join(engine, 'pith')],
);
