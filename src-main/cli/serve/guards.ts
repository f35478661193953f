/** Who may talk to `serve`: only a page that was opened with the token, at a loopback name. */
import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port, since an SSH tunnel may end on another. Any other name could be a site that points itself here. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * The token is the first part of every path. A cookie would not do: browsers send it to every port of the
 * host, and so to other users' servers.
 */
export function admit(
  { url = '', headers: { host = '', origin } }: Pick<IncomingMessage, 'url' | 'headers'>,
  token: string,
): { rest: string } | { refusal: string } {
  if (!LOOPBACK.test(host)) return { refusal: 'Pith answers only at 127.0.0.1 or localhost.' };
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return { refusal: 'Pith answers only its own pages.' };
  }
  const [, first = '', rest = ''] = /^\/([^/?]*)(.*)$/.exec(url) ?? [];
  const [given, wanted] = [Buffer.from(first), Buffer.from(token)];
  if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) {
    return { refusal: 'Open the whole address that pith serve printed. It changes at every start.' };
  }
  return { rest };
}
