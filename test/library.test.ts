import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openLibrary } from '../src-main/library/database';
import { erase } from '../src-main/library/trash';
import { contentsOf, folderWith, inspect, LEAD, openClient } from './support/library';
import { note } from './support/texts';

const all = { scope: {} };

describe('documents', () => {
  it('keeps a text once, however it is spaced, and exactly as it first came', async () => {
    const { call } = openClient();
    const text = 'The <b>dam</b> held.\r\n\r\nCrews\0 left.';
    const { id } = await call('importText', { text });
    expect(await call('importText', { text: 'The <b>dam</b>  held. Crews\0 left.\n' })).toEqual({
      id,
      duplicate: true,
    });
    expect(await call('getDocument', { id })).toMatchObject({
      body: text,
      title: 'The <b>dam</b> held.',
      format: 'text',
    });
    await expect(call('importText', { text: ' \n' })).rejects.toMatchObject({ code: 'no-text' });
  });

  it('sorts titles as people do, and renames for sorting and search alike', async () => {
    const { add, call, titles } = openClient();
    for (const [index, title] of ['report 10', 'Zebra', '“Émile”', 'Report 2'].entries())
      await add(title, note(index, 2 + index));
    const sorted = async (by, descending) =>
      (await call('listDocuments', { ...all, sort: { by, descending }, offset: 0, limit: 9 })).rows.map(
        ({ title }) => title,
      );
    expect(await sorted('title', false)).toEqual(['“Émile”', 'Report 2', 'report 10', 'Zebra']);
    await call('renameDocument', { id: 2, title: 'Aardvark' });
    expect((await sorted('title', false))[0]).toBe('Aardvark');
    expect(await sorted('words', true)).toEqual(['Report 2', '“Émile”', 'Aardvark', 'report 10']);
    expect(await titles({ query: 'zebra' })).toEqual([]);
    expect(await titles({ query: 'aardvark flood' })).toEqual(['Aardvark']);
  });

  it('tags, merges tags and filters, with or without a search', async () => {
    const { add, call, run, titles } = openClient();
    const [a, b] = [await add('A', note(1)), await add('B', note(2))];
    await add('C', 'Река вышла из берегов. Жители покинули деревню.');
    await call('tagDocuments', { selection: { ...all, except: [b] }, add: ['Срочно'] });
    await call('tagDocuments', { selection: { ids: [a, b, 99] }, add: ['water', 'СРОЧНО'] });
    await call('tagDocuments', { selection: { ids: [b] }, remove: ['срочно'] });
    await run('summarize', { selection: { ids: [b] }, settings: LEAD });
    expect(await titles({ tags: ['срочно'] })).toEqual(['C', 'A']);
    expect(await titles({ tags: ['срочно', 'Water'], query: 'flood' })).toEqual(['A']);
    expect(await titles({ language: 'ru' })).toEqual(['C']);
    expect(await titles({ summarized: true })).toEqual(['B']);
    expect(await titles({ summarized: false, query: 'flood' })).toEqual(['A']);
    expect(await titles({ format: 'pdf' })).toEqual([]);
    await call('renameTag', { name: 'срочно', to: 'WATER' });
    expect(await call('listFacets', {})).toEqual({
      tags: [{ name: 'water', documents: 3 }],
      languages: [
        { name: 'en', documents: 2 },
        { name: 'ru', documents: 1 },
      ],
      formats: [{ name: 'text', documents: 3 }],
    });
    await call('deleteTag', { name: 'Water' });
    expect((await call('getDocument', { id: a })).tags).toEqual([]);
  });

  it('sets and removes a reference summary', async () => {
    const { add, call } = openClient();
    const id = await add('A', note(1));
    expect(await call('setReference', { id, reference: 'A flood.' })).toBeNull();
    expect((await call('getDocument', { id })).reference).toBe('A flood.');
    await call('setReference', { id, reference: ' ' });
    expect((await call('getDocument', { id })).reference).toBeNull();
  });

  it('refuses what the contract does not allow, and changes nothing', async () => {
    const { call, titles } = openClient();
    await call('createCollection', { name: 'Floods' });
    for (const [name, request, code] of [
      ['constructor', {}, 'invalid-request'],
      ['getDocument', { id: '1 OR 1' }, 'invalid-request'],
      ['getDocument', { id: 7 }, 'not-found'],
      ['createCollection', { name: ' FLOODS ' }, 'name-taken'],
      ['importText', { text: 'Rain.', collectionId: 9 }, 'not-found'],
    ]) {
      await expect(call(name, request)).rejects.toMatchObject({ code });
    }
    expect(await titles()).toEqual([]);
  });
});

describe('the trash', () => {
  it('hides documents, and gives them back whole', async () => {
    const { add, call, run, titles } = openClient();
    const [id] = [await add('A', note(1)), await add('B', note(2))];
    const { id: collectionId } = await call('createCollection', { name: 'Floods' });
    await call('addToCollection', { collectionId, selection: all });
    await call('tagDocuments', { selection: { ids: [id] }, add: ['old'] });
    await run('summarize', { selection: all, settings: LEAD });
    const before = await call('getDocument', { id });

    const { ids } = await call('trashDocuments', { selection: { scope: { tags: ['old'] } } });
    expect(await titles({ query: 'flood' })).toEqual(['B']);
    expect(await titles({ query: 'flood', trash: true })).toEqual(['A']);
    expect(await call('listCollections', {})).toMatchObject({
      collections: [{ documents: 1 }],
      documents: 1,
      trashed: 1,
    });
    expect((await call('listFacets', {})).tags).toEqual([]);
    await call('restoreDocuments', { selection: { ids } });
    expect(await call('getDocument', { id })).toEqual(before);
    expect(await call('emptyTrash', { selection: { ids } })).toEqual({ erased: 0 });
  });

  const traces = (directory) =>
    Object.entries(contentsOf(directory))
      .filter(([, bytes]) => /zqxsecret|机密/i.test(bytes.toString()))
      .map(([name]) => name);

  it('leaves no trace of erased text in the database, its log or its index', async () => {
    const { add, call, run, titles, directory } = openClient();
    const { id: collectionId } = await call('createCollection', { name: 'Floods' });
    // Among enough others for pages to split and move.
    for (let index = 0; index < 150; index++) {
      if (index % 3) await add(`Note ${index}`, note(index));
      else await add(`Zqxsecret ${index}`, `The zqxsecret${index} plan is 机密. ${note(index, 4 + index)}`);
    }
    await call('addToCollection', { collectionId, selection: all });
    await run('summarize', { selection: all, settings: LEAD });
    await call('renameDocument', { id: 1, title: 'Renamed' });
    await call('trashDocuments', { selection: { scope: { query: '机密' } } });
    expect(traces(directory)).not.toEqual([]);

    expect(await call('emptyTrash', {})).toEqual({ erased: 50 });
    expect(await titles({ query: 'flood' })).toHaveLength(100);
    inspect(directory, (database) => {
      expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
      expect(
        database.prepare("SELECT documents FROM frequencies WHERE term = 'flood'").pluck().all(),
      ).toEqual([100, 100]);
    });
    expect(traces(directory)).toEqual([]);
  });

  it('answers while the trash is emptied, and keeps changes and jobs for afterwards', async () => {
    const { add, call, run, titles, directory } = openClient();
    const [gone, kept] = [await add('Gone', note(1)), await add('Kept', note(2))];
    await call('trashDocuments', { selection: { ids: [gone] } });
    // It stands for the long write of a large library.
    const other = openLibrary(directory);
    other.run('BEGIN IMMEDIATE');
    const changes = Promise.all([
      call('emptyTrash', {}),
      call('renameDocument', { id: kept, title: 'Renamed' }),
      run('summarize', { selection: all, settings: LEAD }),
    ]);
    expect(await titles()).toEqual(['Kept']);
    await new Promise(setImmediate);
    other.run('COMMIT');
    other.close();
    expect(await changes).toMatchObject([{ erased: 1 }, null, { succeeded: 1 }]);
    expect(await titles()).toEqual(['Renamed']);
  });

  it('finishes erasing at the next start if it was interrupted', async () => {
    const { add, call, close, directory } = openClient();
    const id = await add('A', 'The zqxsecret plan.');
    await call('trashDocuments', { selection: all });
    await close();
    const library = openLibrary(directory);
    library.write(() => erase(library, [id]));
    library.close();
    expect(traces(directory)).not.toEqual([]);
    openClient(directory);
    expect(traces(directory)).toEqual([]);
  });
});

describe('export', () => {
  it('gives a collection’s briefing with sources and pages, as a download, a file and clipboard text', async () => {
    const { call, run, add, directory } = openClient();
    const folder = folderWith({
      'dam.txt': 'The dam held. Crews left.',
      'sum.txt': '=SUM(A1) <script>was</script> typed.',
    });
    const { id: collectionId } = await call('createCollection', { name: 'Floods: May/June' });
    await run('importPaths', { paths: [folder], collectionId });
    const outline = JSON.stringify({ headings: [], pages: [{ start: 0, number: 7 }] });
    inspect(directory, (database) =>
      database.prepare("UPDATE texts SET outline = ? WHERE title = 'dam'").run(outline),
    );
    const selection = { scope: { collectionId } };
    await expect(call('copyBriefing', { selection })).rejects.toThrow(/has a summary yet/);
    await run('summarize', { selection, settings: LEAD });
    await call('addToCollection', { collectionId, selection: { ids: [await add('Late', note(1))] } });

    const { text, html, ...counts } = await call('copyBriefing', {
      selection,
      sort: { by: 'title', descending: false },
    });
    expect(counts).toEqual({ documents: 2, unsummarized: 1 });
    expect(text).toMatch(/^Floods: May\/June.*dam\.txt.*The dam held\..*7.*sum\.txt/s);
    expect(text).not.toContain(folder);
    expect(html).not.toContain('<script>');

    const download = await call('exportBriefing', { selection, format: 'csv' });
    expect(download.fileName).toBe('Floods May June.csv');
    const path = join(folder, 'out.csv');
    await call('saveBriefing', { selection, format: 'csv', path });
    expect(readFileSync(path).toString('base64')).toBe(download.base64);
    expect(readFileSync(path, 'utf8')).not.toMatch(/(^|,)"?=SUM/m);

    for (const path of [join(folder, 'none', 'out.csv'), join(directory, 'library.sqlite')]) {
      await expect(call('saveBriefing', { selection, format: 'csv', path })).rejects.toMatchObject({
        code: 'unwritable-file',
      });
    }
  });
});

it.skipIf(process.platform === 'win32')('keeps every file of a library from other users', async () => {
  const { add, run, directory } = openClient();
  await add('A', note(1));
  await run('summarize', { selection: all, settings: LEAD });
  const names = ['', 'engines', ...Object.keys(contentsOf(directory))];
  expect(names).toContain('library.sqlite-wal');
  expect(names.filter((name) => statSync(join(directory, name)).mode & 0o077)).toEqual([]);
});
