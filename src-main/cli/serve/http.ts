import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Engine, EngineEvent } from '#shared/contract';
import { PithError } from '#shared/errors';

/** Above the longest text that can be pasted as a document. */
const MAX_CALL_BYTES = 2 ** 27;

/** Node reads no more of a body than its stated length, so a request is refused before any of it is read. */
export function checkLength({ headers }: IncomingMessage, limit: number): void {
  if (headers['transfer-encoding']) throw new PithError('invalid-request', 'A request must state its length');
  if (Number(headers['content-length']) > limit) {
    throw new PithError('too-large', `A request may hold at most ${limit / 2 ** 20} MB`);
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  checkLength(request, MAX_CALL_BYTES);
  return json(request).catch(() =>
    Promise.reject(new PithError('invalid-request', 'The request is not JSON')),
  );
}

export function sendJson(response: ServerResponse, value: unknown): void {
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(value));
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}

export function streamEvents(engine: Engine, response: ServerResponse): void {
  const send = (event: EngineEvent): void => void response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  // A page that connects again has missed events.
  send({ type: 'ready' });
  response.on('close', engine.subscribe(send));
}
