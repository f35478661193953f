import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from './server';

const folder = mkdtempSync(join(tmpdir(), 'pith-serve-'));
const results = { getLibrary: { directory: folder } };
const host = {
  call: async (name, request) => ({ result: results[name] ?? { name, request } }),
  subscribe: () => () => {},
};
let server, home;

beforeAll(async () => {
  mkdirSync(join(folder, 'views'));
  writeFileSync(join(folder, 'views/index.html'), 'the views');
  writeFileSync(join(folder, 'secret.txt'), 'secret');
  server = await startServer(host, { port: 0, views: join(folder, 'views') });
  home = new URL(server.url).pathname;
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function ask(path, { body, ...options } = {}) {
  const sent = request({ host: '127.0.0.1', port: server.port, path, agent: false, ...options }).end(body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const upload = async (batch, path, options) =>
  JSON.parse(
    (
      await ask(`${home}api/uploads/${batch}?${new URLSearchParams({ path })}`, {
        method: 'PUT',
        body: 'x',
        ...options,
      })
    ).body,
  );

test('the printed address gives the views, under a strict policy', async () => {
  const { body, headers } = await ask(home);
  expect(body).toBe('the views');
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['cache-control']).toBe('no-store');
  expect((await ask(home.slice(0, -1))).headers.location).toBe(home);
});

test('it listens on the loopback interface alone', () => {
  expect(new URL(server.url).hostname).toBe('127.0.0.1');
});

test('nothing answers without the token', async () => {
  const wrong = `/${'A'.repeat(home.length - 2)}/`;
  for (const path of [
    '/',
    '/index.html',
    '/api/events',
    wrong,
    `${wrong}api/libraries`,
    `${home.slice(0, -2)}/`,
    `/x${home}`,
  ]) {
    expect((await ask(path)).status, path).toBe(403);
  }
});

test('each start has its own token, and a port in use is named', async () => {
  const other = await startServer(host, { port: 0, views: folder });
  other.close();
  expect(new URL(other.url).pathname).not.toBe(home);
  await expect(startServer(host, { port: server.port, views: folder })).rejects.toThrow(
    `Port ${server.port} is in use`,
  );
});

test.each(['pith.example', 'localhost.example', '127.0.0.1.example:80', 'example@localhost'])(
  'the Host header %s is refused',
  async (name) => {
    expect((await ask(home, { headers: { host: name } })).status).toBe(403);
  },
);

test.each(['http://pith.example', 'null', 'http://127.0.0.1:1', 'http://127.0.0.1'])(
  'the Origin header %s is refused',
  async (origin) => {
    expect(
      (await ask(`${home}api/calls/listJobs`, { method: 'POST', body: '{}', headers: { origin } })).status,
    ).toBe(403);
  },
);

test('a call passes through a tunnel that ends on another port', async () => {
  const tunnel = createServer((socket) => socket.pipe(connect(server.port, '127.0.0.1')).pipe(socket));
  await once(tunnel.listen(0, '127.0.0.1'), 'listening');
  const { port } = tunnel.address();
  const headers = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
  const { body } = await ask(`${home}api/calls/echo`, { port, headers, method: 'POST', body: '{"id":1}' });
  tunnel.close();
  expect(JSON.parse(body)).toEqual({ result: { name: 'echo', request: { id: 1 } } });
});

test.each(['../secret.txt', '..%2fsecret.txt', '%2e%2e/secret.txt', '..\\secret.txt', '%'])(
  '%s leads to no file',
  async (path) => {
    expect((await ask(home + path)).status).toBe(404);
  },
);

test('a request that is not JSON, or too long, gets a message', async () => {
  expect((await ask(`${home}api/calls/echo`, { method: 'POST', body: '{' })).body).toContain('not JSON');
  const { failure } = await upload(randomUUID(), 'big.txt', { headers: { 'content-length': 2 ** 31 } });
  expect(failure.code).toBe('too-large');
});

test.each(['../a.txt', '/a.txt', 'a/../../b.txt', '..\\a.txt', ''])(
  'an upload named "%s" is refused',
  async (path) => {
    expect((await upload(randomUUID(), path)).failure.code).toBe('invalid-request');
  },
);

test('uploads are private, and are kept only while a job may need them', async () => {
  const batch = randomUUID();
  const release = () => ask(`${home}api/uploads/${batch}`, { method: 'DELETE' });
  const { result } = await upload(batch, 'inbox/good.txt');
  await upload(batch, 'inbox/bad.pdf');
  expect(statSync(join(result, 'inbox/good.txt')).mode & 0o077).toBe(0);
  const own = join(folder, 'uploads', 'notes.txt');
  writeFileSync(own, 'not an upload');

  results.listJobs = [{ id: 1, kind: 'import', state: 'running', failed: 0 }];
  await release();
  expect(readdirSync(join(result, 'inbox'))).toEqual(['bad.pdf', 'good.txt']);
  results.listJobs = [{ id: 1, kind: 'import', state: 'done', failed: 1 }];
  results.listJobFailures = [{ name: 'bad.pdf' }];
  await release();
  expect(readdirSync(join(result, 'inbox'))).toEqual(['bad.pdf']);
  results.listJobs = [];
  await release();
  expect([existsSync(result), existsSync(own)]).toEqual([false, true]);
});

test('an original that is not a PDF is a download, never a page', async () => {
  results.getDocument = { path: join(folder, 'views/index.html') };
  const { headers } = await ask(`${home}api/originals/1`);
  expect(headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': "attachment; filename*=UTF-8''index.html",
  });
});
