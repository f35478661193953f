import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Shell } from '#shared/bridge';

function listen<T>(channel: string, listener: (payload: T) => void): () => void {
  const relay = (_event: unknown, payload: T): void => listener(payload);
  ipcRenderer.on(channel, relay);
  return () => void ipcRenderer.removeListener(channel, relay);
}

const shell: Shell<File & { path?: string }> = {
  call: (name, request) => ipcRenderer.invoke(CHANNELS.call, name, request),
  subscribe: (listener) => listen(CHANNELS.event, listener),
  onAction: (listener) => listen(CHANNELS.action, listener),
  listLibraries: () => ipcRenderer.invoke(CHANNELS.listLibraries),
  openLibrary: (choice) => ipcRenderer.invoke(CHANNELS.openLibrary, choice),
  openOriginal: (id, page) => ipcRenderer.invoke(CHANNELS.openOriginal, id, page),
  choosePaths: (question) => ipcRenderer.invoke(CHANNELS.choosePaths, question),
  // Electron 32 replaced File.path with webUtils.
  pathOf: (file) => file.path ?? webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('pith', shell);
