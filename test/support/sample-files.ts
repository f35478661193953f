/** Writes small files of each format to a scratch folder, and reads them back. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll } from 'vitest';
import { readDocuments, type ReadOptions } from '../../src-main/formats/read';

const folder = mkdtempSync(join(tmpdir(), 'pith-formats-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function save(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function readAll(name: string, content: string | Uint8Array, options?: ReadOptions) {
  const results = [];
  for await (const result of readDocuments([save(name, content)], options)) results.push(result);
  return {
    documents: results.flatMap((result) => ('document' in result ? result.document : [])),
    failures: results.flatMap((result) => ('failure' in result ? result.failure : [])),
  };
}

export async function readOne(name: string, content: string | Uint8Array, options?: ReadOptions) {
  const { documents, failures } = await readAll(name, content, options);
  if (failures.length > 0) throw Object.assign(new Error(failures[0].message), { code: failures[0].code });
  const [document] = documents;
  const headings = document.outline.headings.map(({ start, end }) => document.body.slice(start, end));
  return { ...document, headings, paragraphs: document.body.split('\n\n') };
}

export function zip(members: Record<string, string>) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(members).map(([name, text]) => [name, strToU8(text)]))),
  );
}

export function docx(body: string, footnotes = '') {
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  return zip({
    'word/document.xml': `<w:document ${namespace}><w:body>${body}</w:body></w:document>`,
    'word/footnotes.xml': `<w:footnotes ${namespace}>${footnotes}</w:footnotes>`,
  });
}

export function epub(chapters: Record<string, string>, spine: string[], more = {}) {
  const items = Object.keys(chapters).map(
    (id) => `<item id="${id}" href="text/${id}%201.xhtml" media-type="application/xhtml+xml"/>`,
  );
  return zip({
    'META-INF/container.xml': '<container><rootfile full-path="book/content.opf"/></container>',
    'book/content.opf': `<package><dc:title>The Flood</dc:title><manifest>${items.join('')}</manifest>
      <spine>${spine.map((id) => `<itemref idref="${id}"/>`).join('')}</spine></package>`,
    ...Object.fromEntries(
      Object.entries(chapters).map(([id, html]) => [
        `book/text/${id} 1.xhtml`,
        `<html><head><title/></head><body>${html}</body></html>`,
      ]),
    ),
    ...more,
  });
}
