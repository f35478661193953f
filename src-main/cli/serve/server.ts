/** The views and the contract over HTTP, on the loopback interface alone. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { SECURITY_HEADERS, type Host } from '#shared/bridge';
import { PithError, toFailure } from '#shared/errors';
import { answerApi } from './api';
import { admit } from './guards';
import { sendJson, sendText } from './http';
import { sweepUploads } from './uploads';

export interface Server {
  /** With the token. */
  url: string;
  port: number;
  close(): void;
}

/** `views` is the folder of the built views. */
export async function startServer(host: Host, options: { port: number; views: string }): Promise<Server> {
  const token = randomBytes(24).toString('base64url');
  const sendView = sirv(options.views, { dev: true });

  // An upload through a slow tunnel may take any time.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    response.setHeaders(new Headers({ ...SECURITY_HEADERS, 'Cache-Control': 'no-store' }));
    const verdict = admit(request, token);
    if ('refusal' in verdict) return sendText(response, 403, verdict.refusal);
    // The page's relative URLs need the slash to keep the token.
    if (!verdict.rest.startsWith('/')) return void response.writeHead(307, { Location: `/${token}/` }).end();
    const url = new URL(`http://pith${verdict.rest}`);
    if (!url.pathname.startsWith('/api/'))
      return sendView(Object.assign(request, { url: url.pathname }), response);
    answerApi(host, url, request, response).catch((error) => {
      if (!response.headersSent) sendJson(response, { failure: toFailure(error) });
    });
  });

  await once(server.listen(options.port, '127.0.0.1'), 'listening').catch(({ code }) => {
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`;
    throw new PithError('invalid-request', `Port ${options.port} ${cause}. Choose another with --port.`);
  });
  host.subscribe((event) => {
    const importEnded = event.type === 'job' && event.job.kind === 'import' && event.job.state !== 'running';
    // What cannot be swept now is swept the next time.
    if (importEnded || event.type === 'ready') sweepUploads(host).catch(() => {});
  });
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${address}:${port}/${token}/`,
    port,
    close: () => server.close().closeAllConnections(),
  };
}
