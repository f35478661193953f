/** Shows the file that a document came from. */
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { BrowserWindow, shell } from 'electron';
import { formatOf } from '#shared/formats';
import { allowFile } from './guards';

/** Another program may fetch what a web page or a mail links to, run a table's formulas or run a bare name. */
const SAFE_TO_OPEN = /\.(txt|text|md|markdown|docx|odt|rtf|epub)$/i;

export async function showOriginal(parent: BrowserWindow, file: string, page = 1): Promise<void> {
  if (formatOf(file) === 'pdf') return showPdf(parent, file, page);
  // Opening answers with a message if it fails, but some desktops answer only when the program ends.
  if (SAFE_TO_OPEN.test(file))
    void shell.openPath(file).then((problem) => problem && shell.showItemInFolder(file));
  else shell.showItemInFolder(file);
}

/** In Chromium's own viewer, since other programs cannot be told the page. */
async function showPdf(parent: BrowserWindow, file: string, page: number): Promise<void> {
  const viewer = new BrowserWindow({
    title: path.basename(file),
    width: 900,
    height: parent.getBounds().height,
    webPreferences: { sandbox: true, plugins: true, spellcheck: false },
  });
  const close = (): void => viewer.close();
  const forbid = allowFile(file);
  parent.once('closed', close);
  viewer.once('closed', () => {
    parent.off('closed', close);
    forbid();
  });
  viewer.removeMenu();
  await viewer.loadURL(`${pathToFileURL(file).href}#page=${Number(page)}`);
}
