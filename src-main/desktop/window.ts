import { BrowserWindow, nativeTheme, screen } from 'electron';

/** A page that dies again this soon after a reload is left alone, to avoid a crash loop. */
const RELOAD_PAUSE_MS = 10_000;

export function createWindow({ preload, icon }: { preload: string; icon: string }): BrowserWindow {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Pith',
    name: 'library',
    windowStatePersistence: true,
    icon,
    width: Math.min(1480, width),
    height: Math.min(940, height),
    minWidth: 860,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141615' : '#f4f3ef',
    webPreferences: { preload, sandbox: true, contextIsolation: true, spellcheck: false },
  });

  let reloadedAt = 0;
  window.webContents.on('render-process-gone', () => {
    if (Date.now() - reloadedAt < RELOAD_PAUSE_MS) return;
    reloadedAt = Date.now();
    window.reload();
  });
  return window;
}
