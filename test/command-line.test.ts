import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { pith, preload, rowsOf, start, startPith } from './support/cli';
import { folderWith, openClient } from './support/library';
import { jsonLines, note } from './support/texts';

const WATCHED = { NODE_OPTIONS: preload('no-network.js') };
const BAD_READERS = { NODE_OPTIONS: preload('bad-readers.js') };
const manyRows = Array.from({ length: 80 }, (_, index) => ({
  id: `n${index}`,
  body: `🌊 ${note(index, 60)}`,
}));

describe('summarize', () => {
  it('prints one file’s sentences, with no worker and no library', async () => {
    const cwd = folderWith({ 'dam.txt': 'The dam held. Crews left. Roads reopened. Schools resume Monday.' });
    const env = { ...WATCHED, PITH_LIBRARY: join(cwd, 'library') };
    const ended = await pith(['summarize', 'dam.txt', '--method', 'Lead', '--percent', '20%'], { cwd, env });
    expect(ended).toEqual({ code: 0, stdout: 'The dam held.\n', stderr: 'watching pith.js\n' });
    expect(existsSync(env.PITH_LIBRARY)).toBe(false);
  });

  it('gives many rows in order, with exact offsets, however many workers there are', async () => {
    const cwd = folderWith({ 'rows.jsonl.gz': gzipSync(jsonLines(manyRows)) });
    const args = [
      'summarize',
      'rows.jsonl.gz',
      '--field',
      'body',
      '--method',
      'lexrank',
      '--sentences',
      '3',
      '--json',
    ];
    const ended = await pith([...args, '--workers', '2'], { cwd, env: WATCHED });
    expect(ended.stderr.match(/batch-worker/g)).toHaveLength(2);
    const rows = rowsOf(ended);
    expect(rows.map(({ id }) => id)).toEqual(manyRows.map(({ id }) => id));
    for (const [index, { sentences, ...row }] of rows.entries()) {
      const cut = sentences.map(({ start, end }) => ({
        text: manyRows[index].body.slice(start, end),
        start,
        end,
      }));
      expect(sentences).toEqual(cut);
      expect(sentences).toHaveLength(3);
      expect(row).toEqual({ id: row.id, method: 'lexrank', summary: cut.map(({ text }) => text).join('\n') });
    }
    expect((await pith([...args, '--workers', '1'], { cwd })).stdout).toBe(ended.stdout);
  });

  it('names each bad file once, goes on, and exits non-zero', async () => {
    const binary = Buffer.from(Array.from({ length: 999 }, (_, index) => index % 32));
    const files = {
      'empty.txt': '',
      'binary.txt': binary,
      'hangs.html': note(1),
      'crashes.html': note(2),
      'good.md': note(3),
    };
    const args = [
      'summarize',
      'missing.txt',
      ...Object.keys(files),
      '--json',
      '--time-limit',
      '4',
      '--method',
      'lexrank',
    ];
    const ended = await pith(args, { cwd: folderWith(files), env: BAD_READERS });
    expect(ended.code).toBe(1);
    expect(rowsOf(ended).map(({ id }) => id)).toEqual(['good.md']);
    expect(ended.stderr.match(/(?<=^pith: )\S+(?=: \w)/gm)).toEqual([
      'missing.txt',
      'empty.txt',
      'binary.txt',
      'hangs.html',
      'crashes.html',
    ]);
  });

  it('ends quietly, with its workers, when its reader has had enough', async () => {
    const cwd = folderWith({ 'rows.jsonl': jsonLines(manyRows) });
    const { child, ended } = startPith(
      ['summarize', 'rows.jsonl', '--field', 'body', '--method', 'lead', '--percent', '100', '--json'],
      { cwd },
    );
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  it.each([
    [['--words', '9', '--sentences', '2'], /cannot be used with/],
    [['--sentences', '0'], /whole number/],
    [['--method', 'magic'], /noun-phrase/],
    [['--rounds', '3'], /--rounds/],
  ])('refuses %s', async (flags, message) => {
    expect(await pith(['summarize', 'a.txt', ...flags])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

it('extracts a row’s text verbatim', async () => {
  const text = '  The dam\n\nheld.\t<b>';
  const cwd = folderWith({ 'row.jsonl': jsonLines([{ text }]) });
  expect(await pith(['extract', 'row.jsonl'], { cwd })).toEqual({ code: 0, stdout: `${text}\n`, stderr: '' });
});

describe('a library', () => {
  it('goes from import to a restored backup with no outgoing connection', async () => {
    const cwd = folderWith({
      'in/dam.md': `# Dam\n\n![gate](http://localhost/gate.png) The mayor's dam held. ${note(1)}`,
      'in/ferry.html': `<title>Ferry</title><script src="http://localhost/a.js"></script><article><p>${note(2, 20)}</p><img src="http://localhost/a.png"></article>`,
    });
    let messages = '';
    async function run(...args) {
      const ended = await pith(args, { cwd, env: { ...WATCHED, PITH_LIBRARY: join(cwd, 'library') } });
      expect(ended.code, ended.stderr).toBe(0);
      messages += ended.stderr;
      return ended;
    }
    const titles = async (...args) =>
      rowsOf(await run(...args, '--json')).map(({ id, title }) => id && title);

    expect((await titles('import', 'in', '--collection', 'Floods', '--summarize')).sort()).toEqual([
      'Dam',
      'Ferry',
    ]);
    expect(await titles('search', "mayor's")).toEqual(['Dam']);
    expect(await titles('search', '"')).toEqual([]);
    await run('export', '--collection', 'floods', '--out', 'briefing.docx');
    expect(readFileSync(join(cwd, 'briefing.docx'), 'latin1')).toMatch(/^PK.*word\/document\.xml/s);
    await run('backup', 'saved');
    await run('restore', 'saved', '--library', 'copy');
    expect(await titles('list', '--library', 'copy', '--summarized', '--sort', 'title')).toEqual([
      'Dam',
      'Ferry',
    ]);
    const exported = await run(
      'export',
      '--query',
      'ferry',
      '--file-type',
      'html',
      '--method',
      'lead',
      '--sentences',
      '1',
      '--json',
    );
    expect(rowsOf(exported)).toMatchObject([
      { title: 'Ferry', source: 'ferry.html', summary: 'This is note 2.' },
    ]);

    expect(messages).toContain('watching worker.js');
    expect(messages).not.toContain('NETWORK');
    const control = start(process.execPath, ['-e', 'new net.Socket().connect()'], { env: WATCHED });
    expect((await control.ended).stderr).toContain('NETWORK');
  });

  it.runIf(process.platform === 'linux')(
    'is the one last chosen in the app, unless it is named',
    async () => {
      const { add, directory } = openClient();
      await add('Chosen', note(1));
      const home = folderWith({ 'pith/recent-libraries.json': JSON.stringify([directory]) });
      const env = { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, PITH_LIBRARY: '' };
      expect(rowsOf(await pith(['list', '--json'], { env }))).toMatchObject([{ title: 'Chosen' }]);
      expect(
        rowsOf(await pith(['list', '--json'], { env: { ...env, PITH_LIBRARY: join(home, 'other') } })),
      ).toEqual([]);
    },
  );

  it('is not made by a mistyped folder', async () => {
    const library = join(folderWith(), 'typo');
    expect(await pith(['list', '--library', library])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(library),
    });
    expect(existsSync(library)).toBe(false);
  });

  it.skipIf(process.platform === 'win32')('cancels an import on Ctrl+C', async () => {
    const cwd = folderWith({ 'hangs.txt': note(1) });
    const { child, ended } = startPith(['import', 'hangs.txt', '--library', 'library'], {
      cwd,
      env: BAD_READERS,
    });
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining('Cancelled') });
    expect(await openClient(join(cwd, 'library')).call('listJobs', {})).toMatchObject([
      { state: 'cancelled' },
    ]);
  });
});
