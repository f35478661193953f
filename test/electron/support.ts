/** Drives the real window. Needs Electron's executable in PITH_ELECTRON, and a display such as xvfb-run's. */
import { join, resolve } from 'node:path';
import { _electron } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { homeIn, watchPage } from '../browser/page';

export function launchOptions(folder, flags = []) {
  const executablePath = process.env.PITH_ELECTRON;
  if (!executablePath) throw new Error('Name Electron’s executable in PITH_ELECTRON');
  return {
    executablePath,
    args: [resolve('.'), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...flags],
    env: {
      ...process.env,
      ...homeIn(folder),
      PITH_LIBRARY: join(folder, 'library'),
      PITH_NODE: process.execPath,
    },
  };
}

/** The library and the window's profile are both kept under `folder`. */
export async function openWindow(folder, flags = []) {
  const shell = await _electron.launch(launchOptions(folder, flags));

  /** Runs in the main process. Playwright cannot find the module by itself in an Electron as old as 25. */
  const inMain = (work, argument) =>
    shell.evaluate(
      (given, [work, argument]) =>
        eval(work)(given.app ? given : process.mainModule.require('electron'), argument),
      [String(work), argument],
    );
  let closing;
  const close = () =>
    (closing ??= Promise.all([
      shell.waitForEvent('close'),
      inMain(({ app }) => void setTimeout(() => app.quit())),
    ]));
  onTestFinished(close);

  const page = await shell.firstWindow();
  watchPage(page, 'pith://app/');
  return {
    page,
    inMain,
    close,
    clickMenu: (id) => inMain(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),
    /** Native dialogs cannot be driven, so they are made to answer with this path. */
    answerDialogs: (path) =>
      inMain(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ filePaths: [path] });
        dialog.showSaveDialog = async () => ({ filePath: path });
      }, path),
  };
}
