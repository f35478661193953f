/** What the browser's and the window's tests share. */
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';

export const FLOOD = [
  'The river Arle burst its banks at Norton on Monday.',
  'The flood closed the railway bridge and the coast road.',
  'Rescue crews moved forty families to the school.',
  'The council opened a second shelter at the library.',
  'Engineers will inspect the railway bridge on Friday.',
  'A baker handed out bread.',
  'The council expects the river to fall by Sunday.',
].join(' ');

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pith-views-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An environment that keeps Pith's settings, and its suggested paths, out of the real home folder. */
export const homeIn = (folder) => ({ HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder });

export function writeFile(folder, name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** FLOOD, with its first three sentences on page 1. */
export function twoPagePdf() {
  const sentences = FLOOD.split(/(?<=\.) /);
  const pages = [sentences.slice(0, 3), sentences.slice(3)].flatMap((lines, index) => {
    const text = `BT /F 12 Tf 72 600 Td 16 TL ${lines.map((line) => `(${line}) Tj T*`).join(' ')} ET`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
      `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
    ];
  });
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [4 0 R 6 0 R] /Count 2 >>',
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...pages,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`;
}

/** An address for documents to link to. The test fails if anything connects to it. */
export async function unvisitedServer() {
  let visits = 0;
  const server = createServer((socket) => (visits++, socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    expect(visits).toBe(0);
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Fails the test, at its end, on any error in the page and any request that does not start with `home`. */
export function watchPage(page, home) {
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => (faults.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) =>
      request
        .url()
        .replace(/^blob:/, '')
        .startsWith(home) || faults.push(request.url()),
  );
  onTestFinished(() => expect(faults).toEqual([]));
}

/** Waits for what a locator's elements say, as `await texts(rows).toEqual([…])`. */
export const texts = (locator) => expect.poll(() => locator.allInnerTexts(), { timeout: 20_000 });

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const summarySentences = (page) =>
  page.getByRole('list', { name: 'Summary sentences' }).locator('[lang]');

/** Checks the page as it stands, light and dark, for axe's serious and critical violations. */
export async function expectAccessible(page) {
  if (await page.evaluate('typeof axe === "undefined"')) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await page.evaluate('axe.run({ preload: false, resultTypes: ["violations"] })');
    const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
  }
}
