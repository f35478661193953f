/** Everything that the window may not do. */
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import { app, type Session, type WebContents } from 'electron';
import { VIEWS_URL } from './views';

/** The one permission that is granted. */
const COPYING = 'clipboard-sanitized-write';

/** Where Chromium keeps its PDF viewer. */
const PDF_VIEWER = ['chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/', 'chrome://resources/'];

/** The originals that are on show. */
const files = new Set<{ path: string }>();

/** Lets a window load one file. Returns the function that takes that back. */
export function allowFile(path: string): () => void {
  const file = { path };
  files.add(file);
  return () => void files.delete(file);
}

function isAllowed(url: string): boolean {
  if (!url.startsWith('file:')) return [VIEWS_URL, ...PDF_VIEWER].some((home) => url.startsWith(home));
  // Node and Chromium escape a path differently.
  return [...files].some(({ path }) => unescape(pathToFileURL(path).href) === unescape(url.split('#')[0]));
}

/** Must be called before the app is ready. */
export function installGuards(): void {
  // Chromium's own services do not pass through webRequest, so leave them no host to reach.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', guardSession);
  app.on('web-contents-created', (_event, contents) => guardContents(contents));
}

function guardSession(session: Session): void {
  // Dictionaries are fetched for every listed language, even with spell-checking off.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === COPYING));
  session.setPermissionCheckHandler((_contents, permission) => permission === COPYING);
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isAllowed(url) }));
  session.on('will-download', (event) => event.preventDefault());
}

function guardContents(contents: WebContents): void {
  contents.on('will-navigate', (event, url) => {
    const isReload = url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}
