/** What a copy of Pith must do wherever it is installed. Between them, these checks load each of its dependencies. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FLOOD, homeIn, temporaryFolder, twoPagePdf, writeFile } from '../browser/page';
import { serve } from '../browser/support';
import { rowsOf, start } from './cli';
import { column, pdfFile } from './pdf-file';
import { docx, epub } from './sample-files';
import { jsonLines } from './texts';
import { NOTES, tinySchedule } from './training';

export const JAPANESE = '川が増水した。';
/** Its font names a character map, which the file does not hold. */
export const japanesePdf = () => pdfFile([column([JAPANESE], { font: 'japanese' })]);

const OPENING = 'The river Arle burst its banks at Norton on Monday.';
const RUSSIAN = 'Река вышла из берегов, и жители покинули деревню ещё до наступления утра.';

/** `command` gives the executable and the arguments that mean `pith`. */
export function testInstalledCommand(command: () => string[]) {
  async function pith(folder, ...args) {
    const [executable, ...first] = command();
    const ended = await start(executable, [...first, ...args], { cwd: folder, env: homeIn(folder) }).ended;
    expect(ended.code, ended.stderr).toBe(0);
    return ended;
  }

  test('summarizes each format', async () => {
    const folder = temporaryFolder();
    const english = {
      'a.pdf': twoPagePdf(),
      'a.docx': docx(`<w:p><w:r><w:t>${FLOOD}</w:t></w:r></w:p>`),
      'a.epub': epub({ one: `<p>${FLOOD}</p>` }, ['one']),
      'a.html': `<article><p>${FLOOD}</p></article>`,
      'a.eml': `From: a@example.org\r\nSubject: Flood\r\n\r\n${FLOOD}`,
      'a.rtf': `{\\rtf1 ${FLOOD}}`,
      'a.csv': `text\n${FLOOD}`,
      'a.md': FLOOD,
    };
    const files = { ...english, 'japanese.pdf': japanesePdf(), 'russian.txt': RUSSIAN };
    const paths = Object.entries(files).map(([name, content]) => writeFile(folder, name, content));
    const rows = rowsOf(await pith(folder, 'summarize', ...paths, '--sentences', '7', '--json'));
    expect(rows.map(({ sentences }) => sentences[0].text)).toEqual([
      ...Object.keys(english).map(() => OPENING),
      JAPANESE,
      RUSSIAN,
    ]);
  });

  test('summarizes with the shipped Semantic Units model', async () => {
    const folder = temporaryFolder();
    const note = writeFile(folder, 'flood.txt', FLOOD);
    const args = ['summarize', note, '--method', 'semantic-units', '--sentences', '2', '--json'];
    expect(rowsOf(await pith(folder, ...args))[0].sentences).toHaveLength(2);
  });

  test('trains', async () => {
    const folder = temporaryFolder();
    const corpus = writeFile(folder, 'corpus.jsonl', jsonLines(NOTES.map((text) => ({ text }))));
    const schedule = writeFile(folder, 'schedule.json', JSON.stringify(tinySchedule({ steps: 2 })));
    const steps = rowsOf(
      await pith(folder, 'train', corpus, '--schedule', schedule, '--out', 'a.pith', '--json'),
    );
    expect(steps.map(({ loss }) => loss > 0)).toEqual(Array(6).fill(true));
  });

  test('keeps a library, exports it and serves it', async () => {
    const folder = temporaryFolder();
    const library = join(folder, 'library');
    await pith(folder, 'import', writeFile(folder, 'flood.txt', FLOOD), '--library', library);
    await pith(folder, 'export', '--out', 'briefing.docx', '--library', library);
    expect(readFileSync(join(folder, 'briefing.docx'), 'latin1')).toContain('word/document.xml');

    const { url, call } = await serve(library, { pith: command() });
    expect(await (await fetch(url)).text()).toContain('<title>Pith</title>');
    expect(await call('listDocumentIds', { scope: {}, offset: 0, limit: 10 })).toHaveLength(1);
  });
}
