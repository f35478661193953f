/** Drives the built views in Chromium, through `pith serve`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { PITH } from '../support/cli';
import { button, homeIn, temporaryFolder, watchPage } from './page';

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env.PITH_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Put Chromium on PATH, or name its executable in PITH_CHROMIUM');
  return found;
}

/** Calls the engine as the views do, to arrange or inspect a library. */
export function callerOf(url) {
  return async (name, request = {}) => {
    const reply = await (
      await fetch(`${url}api/calls/${name}`, { method: 'POST', body: JSON.stringify(request) })
    ).json();
    if (reply.failure) throw new Error(reply.failure.message);
    return reply.result;
  };
}

/** Starts `pith serve`, or another command that serves, until `stop` or the end of the test. */
export async function serve(library, { command = 'serve', env = {}, pith = [process.execPath, PITH] } = {}) {
  const child = spawn(pith[0], [...pith.slice(1), command, '--library', library], {
    env: { ...process.env, ...homeIn(join(library, '..')), ...env },
  });
  let messages = '';
  child.stderr.on('data', (chunk) => (messages += chunk));
  const closed = once(child, 'close');
  const stop = () => (child.kill(), closed);
  onTestFinished(stop);
  const failed = closed.then(() => Promise.reject(new Error(`pith ${command} ended: ${messages}`)));
  const [url] = await Promise.race([once(createInterface(child.stdout), 'line'), failed]);

  const call = callerOf(url);
  const idle = () =>
    expect
      .poll(async () => (await call('listJobs')).some(({ state }) => /queued|running/.test(state)), {
        timeout: 40_000,
      })
      .toBe(false);
  return { url, pid: child.pid, call, idle, stop, messages: () => messages };
}

/**
 * A new library, its server and a page on it, all gone when the test ends. The test fails if the page logs an
 * error or asks anything of another origin. `arrange` may fill the library before the page opens.
 */
export async function openApp({ arrange = async () => {}, env, ...pageOptions } = {}) {
  const folder = temporaryFolder();
  const library = join(folder, 'library');
  const [server, browser] = await Promise.all([
    serve(library, { env }),
    chromium.launch({ executablePath: findChromium() }),
  ]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...pageOptions,
  });
  watchPage(page, 'http://127.0.0.1:');
  // Interception starts with the first listener, and takes a moment that a quick key press would beat.
  page.on('filechooser', () => {});
  // These run last to first, and the page must go before its server does.
  const closePageFirst = () => onTestFinished(() => page.close());
  closePageFirst();

  const app = {
    ...server,
    folder,
    library,
    page,
    async restart(meanwhile) {
      await page.goto('about:blank');
      await app.stop();
      await meanwhile?.();
      Object.assign(app, await serve(library, { env }));
      closePageFirst();
      await page.goto(app.url);
    },
  };
  await arrange(app);
  await page.goto(app.url);
  return app;
}

/** Does what opens the browser's file chooser, and chooses these files. */
export async function chooseFiles(page, files, open = () => page.keyboard.press('ControlOrMeta+o')) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await chooser.setFiles(files);
}

/** Exports the open document's summary, or what another shortcut exports, and returns the file's text. */
export async function download(page, format, keys = 'ControlOrMeta+s') {
  await page.keyboard.press(keys);
  await page.getByRole('radio', { name: format }).check();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  return readFileSync(await file.path(), 'utf8');
}
