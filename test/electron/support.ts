/** Drives the real window. Needs Electron's executable in PITH_ELECTRON, and a display such as xvfb-run's. */
import { _electron } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { watchPage } from '../browser/page';
import { launchOptions } from './shell';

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
