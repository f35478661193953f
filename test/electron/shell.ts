/** Starts Electron without Playwright's launcher, which needs the inspector that a packaged app turns off. */
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { WINDOW_OPENED } from '#shared/bridge';
import { homeIn } from '../browser/page';
import { start } from '../support/cli';

/** Chromium refuses to start its sandbox as root. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export function launchOptions(folder, flags = []) {
  const executablePath = process.env.PITH_ELECTRON;
  if (!executablePath) throw new Error('Name Electron’s executable in PITH_ELECTRON');
  return {
    executablePath,
    args: [resolve('.'), ...ROOT_FLAGS, ...flags],
    env: {
      ...process.env,
      ...homeIn(folder),
      PITH_LIBRARY: join(folder, 'library'),
      PITH_NODE: process.execPath,
    },
  };
}

export function startShell(executable, args, options) {
  const { child, output, ended } = start(executable, [...args, '--remote-debugging-port=0'], options);
  return {
    child,
    output,
    opened: new Promise((resolve, reject) => {
      child.stdout.on('data', () => output.stdout.includes(WINDOW_OPENED) && resolve());
      ended.then(({ stderr }) => reject(new Error(`No window opened: ${stderr}`)));
    }),
    /** The window's page, once it has opened. */
    async attach() {
      const browser = await chromium.connectOverCDP(output.stderr.match(/ws:\S+/)[0], { noDefaults: true });
      return browser.contexts()[0].pages()[0];
    },
    stop: async () => void (child.kill(), await ended),
  };
}
