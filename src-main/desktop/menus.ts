import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { ACTIONS, VIEW_NAMES, type Action } from '#shared/actions';
import { CHANNELS } from '#shared/bridge';

const SEPARATOR: Item = { type: 'separator' };
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function installMenus(window: BrowserWindow): void {
  const mac = process.platform === 'darwin';
  const items = (...actions: Action[]): Item[] =>
    actions.map((action) => ({
      id: action,
      label: ACTIONS[action].label,
      // A bare letter as an accelerator would be taken from text fields.
      accelerator: ACTIONS[action].keys.find((keys) => keys.includes('+')),
      click: () => window.webContents.send(CHANNELS.action, action),
    }));

  const template: Item[] = [
    {
      label: '&File',
      submenu: [
        ...items('import-files', 'import-folder', 'import-path', 'import-text'),
        SEPARATOR,
        ...items('new-collection', 'export', 'export-all'),
        SEPARATOR,
        ...items('new-library', 'open-library', 'back-up', 'restore'),
        SEPARATOR,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [{ role: 'undo' }, { role: 'redo' }, SEPARATOR, ...CLIPBOARD, SEPARATOR, ...items('search')],
    },
    {
      label: '&Document',
      submenu: [
        ...items('summarize', 'summarize-all', 'copy-summary', 'compare'),
        SEPARATOR,
        ...items('open-original', 'rename', 'tag'),
        SEPARATOR,
        ...items('next-document', 'previous-document', 'next-mention', 'previous-mention'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...items(...VIEW_NAMES.map((view) => `show-${view}` as const)),
        SEPARATOR,
        ...items('toggle-graph', 'jobs'),
        SEPARATOR,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        SEPARATOR,
        { role: 'reload' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    { role: 'help', submenu: [...items('shortcuts'), { role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(mac ? [{ role: 'appMenu' }, ...template] : template));

  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate(CLIPBOARD).popup({ window });
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window });
  });
}
