/** Electron's main process. */
import path from 'node:path';
import { app, dialog } from 'electron';
import { unwrap, WINDOW_OPENED, type Host } from '#shared/bridge';
import { toFailure } from '#shared/errors';
import { startHost } from '../host/host';
import { holdsLibrary, startingLibrary } from '../host/recent';
import { stayAwakeWhileBusy } from './awake';
import { installGuards } from './guards';
import { connectWindow } from './ipc';
import { installMenus } from './menus';
import { declareViewsScheme, serveViews, VIEWS_URL } from './views';
import { createWindow } from './window';

const shipped = (relative: string): string => path.join(app.getAppPath(), relative);

/** A packaged app carries its engine and a stock Node. In a checkout, `pith open` names the Node. */
function findEngine(): { node: string; script: string } {
  const root = app.isPackaged ? path.join(process.resourcesPath, 'engine') : app.getAppPath();
  const carried = path.join(root, process.platform === 'win32' ? 'node.exe' : 'node');
  const node = app.isPackaged ? carried : process.env.PITH_NODE;
  if (!node) throw new Error('Start the window with `npm start` or `pith open`.');
  return { node, script: path.join(root, 'out/node/engine.js') };
}

/** For a second start, which may name another library. */
async function switchTo(host: Host, directory: string): Promise<void> {
  if (directory === unwrap(await host.listLibraries()).current) return;
  const answer = await host.openLibrary({ directory, create: !holdsLibrary(directory) });
  if ('failure' in answer) dialog.showErrorBox('The library cannot be opened', answer.failure.message);
}

async function main(): Promise<void> {
  const library = startingLibrary();
  app.setPath('userData', path.join(app.getPath('appData'), 'Pith', 'window'));
  if (!app.requestSingleInstanceLock({ directory: library })) return app.quit();

  // Started first, so that it loads while Chromium does.
  const host = startHost({ ...findEngine(), library });
  app.on('will-quit', () => void host.stop());
  stayAwakeWhileBusy(host);
  installGuards();
  declareViewsScheme();
  await app.whenReady();

  const icon = shipped('resources/icon.png');
  app.setAboutPanelOptions({ applicationName: 'Pith', applicationVersion: app.getVersion(), iconPath: icon });
  serveViews(shipped('out/renderer'));
  const window = createWindow({ preload: shipped('out/preload/index.cjs'), icon });
  connectWindow(window, host);
  installMenus(window);
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    void switchTo(host, (data as { directory: string }).directory);
  });
  await window.loadURL(VIEWS_URL);
  console.log(WINDOW_OPENED);
}

main().catch((error: unknown) => {
  const { message } = toFailure(error);
  console.error(message);
  // A packaged app is seldom started from a terminal.
  if (app.isPackaged) dialog.showErrorBox('Pith cannot start', message);
  app.exit(1);
});
