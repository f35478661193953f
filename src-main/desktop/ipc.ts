/** The shell's side of the preload script. */
import { dialog, ipcMain, type BrowserWindow } from 'electron';
import { answerWith, CHANNELS, type Host, type PathQuestion } from '#shared/bridge';
import type { Call, Request } from '#shared/contract';
import { findOriginal } from '../host/host';
import { showOriginal } from './originals';
import { VIEWS_URL } from './views';

export function connectWindow(window: BrowserWindow, host: Host): void {
  const contents = window.webContents;

  /** Every channel is opened here, so none can miss the check of its sender. */
  function handle<Args extends unknown[]>(channel: string, handler: (...args: Args) => unknown): void {
    ipcMain.handle(channel, ({ senderFrame }, ...args) => {
      if (senderFrame !== contents.mainFrame || !senderFrame.url.startsWith(VIEWS_URL)) {
        throw new Error('Only Pith’s own window may call the shell');
      }
      return handler(...(args as Args));
    });
  }

  handle(CHANNELS.call, (name: Call, request: Request<Call>) => host.call(name, request));
  handle(CHANNELS.listLibraries, host.listLibraries);
  handle(CHANNELS.openLibrary, host.openLibrary);
  handle(CHANNELS.openOriginal, (id: number, page?: number) =>
    answerWith(findOriginal(host, id).then((file) => showOriginal(window, file, page))),
  );
  handle(CHANNELS.choosePaths, (question: PathQuestion) => choosePaths(window, question));

  const unsubscribe = host.subscribe((event) => contents.send(CHANNELS.event, event));
  window.on('close', unsubscribe);
}

async function choosePaths(window: BrowserWindow, question: PathQuestion): Promise<string[]> {
  const { kind, title, action: buttonLabel, many, suggestion: defaultPath, filter } = question;
  const options = {
    title,
    buttonLabel,
    defaultPath,
    filters: filter && [filter, { name: 'All files', extensions: ['*'] }],
  };
  if (kind === 'new') {
    const { filePath } = await dialog.showSaveDialog(window, {
      ...options,
      properties: ['createDirectory', 'showOverwriteConfirmation', 'dontAddToRecent'],
    });
    return filePath ? [filePath] : [];
  }
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    properties: [
      kind === 'folder' ? 'openDirectory' : 'openFile',
      'dontAddToRecent',
      ...(many ? (['multiSelections'] as const) : []),
    ],
  });
  return filePaths;
}
