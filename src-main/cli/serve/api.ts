/** What the views ask of `serve`, under `api/`. */
import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { answerWith, MAX_UPLOAD_BYTES, type Host, type LibraryChoice } from '#shared/bridge';
import type { Call } from '#shared/contract';
import { formatOf } from '#shared/formats';
import { findOriginal } from '../../host/host';
import { checkLength, readJson, sendJson, sendText, streamEvents } from './http';
import { BATCH, releaseBatch, storeUpload, sweepUploads } from './uploads';

export async function answerApi(
  host: Host,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [, group, name] = /^\/api\/(\w+)(?:\/([\w-]{1,64}))?$/.exec(url.pathname) ?? [];
  const send = (answer: unknown): void => sendJson(response, answer);

  if (group === 'uploads' && !BATCH.test(name)) return sendText(response, 404, 'Not found');
  switch (`${request.method} ${group}${name ? '/*' : ''}`) {
    case 'GET events':
      return streamEvents(host, response);
    case 'POST calls/*':
      send(await host.call(name as Call, (await readJson(request)) as never));
      return name === 'clearFinishedJobs' ? sweepUploads(host) : undefined;
    case 'GET libraries':
      return send(await host.listLibraries());
    case 'POST libraries':
      return send(await host.openLibrary((await readJson(request)) as LibraryChoice));
    case 'PUT uploads/*':
      checkLength(request, MAX_UPLOAD_BYTES);
      return send({ result: await storeUpload(host, name, url.searchParams.get('path') ?? '', request) });
    case 'DELETE uploads/*':
      return send(await answerWith(releaseBatch(host, name)));
    // A page asks first, so that a missing file is a message there and not an empty tab.
    case 'POST originals/*':
      return send(await answerWith(findOriginal(host, Number(name))));
    case 'GET originals/*':
      return sendOriginal(await findOriginal(host, Number(name)), response);
    default:
      return sendText(response, 404, 'Not found');
  }
}

/** Only a PDF is shown. Anything else is a download, since a saved web page must not run at this origin. */
function sendOriginal(path: string, response: ServerResponse): Promise<void> {
  const shown = formatOf(path) === 'pdf';
  const name = encodeURIComponent(basename(path)).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  response.writeHead(200, {
    'Content-Type': shown ? 'application/pdf' : 'application/octet-stream',
    'Content-Disposition': `${shown ? 'inline' : 'attachment'}; filename*=UTF-8''${name}`,
    // Browsers build their PDF viewer of an embedded object with inline styles.
    'Content-Security-Policy': "script-src 'none'; frame-ancestors 'none'",
  });
  return pipeline(createReadStream(path), response);
}
