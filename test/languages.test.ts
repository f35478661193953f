import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pith, rowsOf } from './support/cli';
import { folderWith, inspect, LEAD, openClient } from './support/library';
import { addRows } from './support/runs';
import { jsonLines } from './support/texts';

const TEXT = 'Bishaan kana fi laggeen guutan¶ Namoonni kana fi horiin baqatan¶ Laggeen sun ni gogan¶';
const CHANGES = { name: 'Ours', stopWords: ['kana', 'fi', 'sun', 'ni'], endings: '¶', suffixes: ['een'] };

const settled = (client) => client.until(async () => !(await client.call('listLanguages', {})).reindexing);

it('identifies, indexes and summarizes by the library’s definition, until it is reset', async () => {
  const client = openClient();
  const { call, run, directory } = client;
  await addRows(client, 'News', [{ text: TEXT }]);
  const terms = () => inspect(directory, (database) => database.prepare('SELECT * FROM frequencies').all());
  const before = terms();
  const language = { ...(await call('getLanguage', { code: 'om' })), ...CHANGES };
  const preview = await call('previewLanguage', { language, text: TEXT });
  expect([preview.identified, preview.sentences.length]).toEqual(['om', 3]);
  await expect(call('saveLanguage', { language: { ...language, stemmer: 'none' } })).rejects.toThrow(
    /no stemmer/,
  );
  expect((await call('listLanguages', {})).languages.some(({ edited }) => edited)).toBe(false);

  await call('saveLanguage', { language });
  await settled(client);
  expect((await call('listLanguages', {})).languages).toEqual([
    { code: 'om', name: 'Ours', edited: true, documents: 1 },
  ]);
  expect(terms().filter(({ term }) => term.startsWith('lagg'))).toEqual(
    [0, 1].map((corpus) => ({ corpus, term: 'lagg', documents: 1 })),
  );
  await run('summarize', { selection: { ids: [1] }, settings: LEAD });
  expect((await call('getDocument', { id: 1 })).summary.sentences).toMatchObject([
    { text: 'Bishaan kana fi laggeen guutan¶' },
  ]);

  await call('resetLanguage', { code: 'om' });
  await settled(client);
  expect(terms()).toEqual(before);
});

it('exports definitions that another library and the commands read, also in their workers', async () => {
  const { call } = openClient();
  await call('saveLanguage', { language: { ...(await call('getLanguage', { code: 'om' })), ...CHANGES } });
  const rows = Array.from({ length: 30 }, (_, i) => ({ text: `${TEXT} `.repeat(100) + i }));
  const cwd = folderWith({ 'rows.jsonl': jsonLines(rows), 'bad.json': '{"code": "om"}' });
  await call('saveFile', { what: { kind: 'languages', codes: ['om'] }, path: join(cwd, 'om.json') });

  const summarize = (file) =>
    pith(['summarize', 'rows.jsonl', '--method', 'lead', '--sentences', '1', '--json', '--languages', file], {
      cwd,
    });
  expect(rowsOf(await summarize('om.json')).map(({ summary }) => summary)).toEqual(
    rows.map(() => 'Bishaan kana fi laggeen guutan¶'),
  );
  expect(await summarize('bad.json')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/bad.json: not a definition.*name/),
  });

  await pith(['import', 'rows.jsonl', '--library', 'other', '--languages', 'om.json'], { cwd });
  const other = openClient(join(cwd, 'other'));
  expect((await other.call('getDocument', { id: await other.add('Pasted', TEXT) })).language).toBe('om');
  expect((await other.call('listLanguages', {})).languages).toMatchObject([{ code: 'om', documents: 31 }]);
});
