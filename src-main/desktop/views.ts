/** Gives the built views an origin of their own, so that the window needs no access to file: URLs. */
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { protocol } from 'electron';
import { SECURITY_HEADERS } from '#shared/bridge';

const SCHEME = 'pith';
export const VIEWS_URL = `${SCHEME}://app/`;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function declareViewsScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function serveViews(folder: string): void {
  protocol.handle(SCHEME, async (request) => {
    // A parsed URL has no ".." left, and the path is never percent-decoded, so it stays in the folder.
    const { pathname } = new URL(request.url);
    const file = path.join(folder, pathname === '/' ? 'index.html' : pathname);
    const type = CONTENT_TYPES[path.extname(file)];
    const content = type ? await readFile(file).catch(() => null) : null;
    if (!content) return new Response('Not found', { status: 404, headers: SECURITY_HEADERS });
    return new Response(content, { headers: { ...SECURITY_HEADERS, 'Content-Type': type } });
  });
}
