import { renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { preload } from './support/cli';
import { folderWith, inspect, LEAD, openClient } from './support/library';
import { jsonLines, note } from './support/texts';

const all = { scope: {} };
const withBadReaders = () => vi.stubEnv('NODE_OPTIONS', preload('bad-readers.js'));
afterEach(() => void vi.unstubAllEnvs());

describe('importing', () => {
  it('names the files that hang, crash or outgrow their memory, and imports the others', async () => {
    withBadReaders();
    const names = ['1.txt', '2 hangs.txt', '3.txt', '4 crashes.txt', '5 swells.txt', '6.txt'];
    const folder = folderWith(Object.fromEntries(names.map((name, index) => [name, note(index)])));
    const { call, run, titles } = openClient(undefined, {
      limits: { import: { seconds: 4, megabytes: 300 } },
    });
    const job = await run('importPaths', { paths: [folder] });
    expect(job).toMatchObject({ state: 'done', total: 6, finished: 6, succeeded: 3, failed: 3 });
    expect(await titles()).toEqual(['6', '3', '1']);
    expect(
      (await call('listJobFailures', { id: job.id })).map(({ name, code }) => [basename(name), code]),
    ).toEqual([
      ['2 hangs.txt', 'timed-out'],
      ['4 crashes.txt', 'internal'],
      ['5 swells.txt', 'too-large'],
    ]);
  });

  it('continues after quitting halfway, without duplicates', async () => {
    withBadReaders();
    const name = (index) => (index === 100 ? '100 hangs.txt' : `${index}.txt`);
    const folder = folderWith(
      Object.fromEntries(Array.from({ length: 200 }, (_, index) => [name(index), note(index)])),
    );
    const first = openClient();
    const job = await first.call('importPaths', { paths: [folder] });
    await first.nextEvent((event) => event.type === 'job' && event.job.finished === 100);
    await first.close();

    vi.unstubAllEnvs();
    const second = openClient(first.directory);
    expect(await second.titles()).toHaveLength(100);
    expect(await second.finish(job)).toMatchObject({ succeeded: 200, duplicates: 0, failed: 0 });
    expect(new Set(await second.titles()).size).toBe(200);
  });

  it('continues from the middle of a file of many rows', async () => {
    const rows = Array.from({ length: 3000 }, (_, index) => ({ text: note(index) }));
    const paths = [folderWith({ 'rows.jsonl': jsonLines(rows) })];
    const first = openClient();
    const job = await first.call('importPaths', { paths });
    await first.nextEvent((event) => event.type === 'job' && event.job.succeeded > 0);
    await first.close();
    const second = openClient(first.directory);
    expect(await second.finish(job)).toMatchObject({ succeeded: 3000, duplicates: 0 });
    expect(await second.run('importPaths', { paths })).toMatchObject({ succeeded: 0, duplicates: 3000 });
  });

  it('can be cancelled while a reader is stuck, and keeps what is finished', async () => {
    withBadReaders();
    const { call, nextEvent, finish, run, titles } = openClient();
    const folder = folderWith({ '1.txt': note(1), '2 hangs.txt': note(2), '3.txt': note(3) });
    const job = await call('importPaths', { paths: [folder] });
    await nextEvent((event) => event.type === 'job' && event.job.finished === 1);
    await call('cancelJob', { id: job.id });
    expect(await finish(job)).toMatchObject({ state: 'cancelled' });
    await run('importPaths', { paths: [join(folder, '3.txt')] });
    expect(await titles()).toEqual(['3', '1']);
  });

  it('reads a folder again only where it is new or changed, or its documents were erased', async () => {
    const folder = folderWith({
      'crashes.txt': note(1),
      'b.txt': note(2),
      'c.txt': note(3),
      'd.txt': note(4),
      'e.txt': note(5),
    });
    const first = openClient();
    await first.run('importPaths', { paths: [folder] });
    const idOf = async (query) => (await first.rows({ query: `"note ${query}"` }))[0].id;
    const [trashed, erased, moved] = [await idOf(3), await idOf(4), await idOf(5)];
    await first.call('trashDocuments', { selection: { ids: [trashed, erased] } });
    await first.call('emptyTrash', { selection: { ids: [erased] } });
    await first.close();
    writeFileSync(join(folder, 'b.txt'), note(6));
    writeFileSync(join(folder, 'f.txt'), note(7));
    renameSync(join(folder, 'e.txt'), join(folder, 'moved.txt'));

    withBadReaders(); // So the first file fails if it is read.
    const { call, run, titles } = openClient(first.directory);
    const { id: collectionId } = await call('createCollection', { name: 'Again' });
    expect(await run('importPaths', { paths: [folder], collectionId })).toMatchObject({
      succeeded: 4,
      duplicates: 2,
      failed: 0,
    });
    expect((await titles({ collectionId })).sort()).toEqual(['b', 'c', 'crashes', 'd', 'e', 'f']);
    expect((await call('getDocument', { id: moved })).path).toBe(join(folder, 'moved.txt'));
  });

  it('previews a table, and retries its failure with the columns chosen', async () => {
    const folder = folderWith({
      'ok.txt': note(1),
      'table.csv': 'head,story,gist\nDam,The dam held.,Held\nFerry,The ferry ran.,Ran\n',
    });
    const { call, run, titles } = openClient();
    const first = await run('importPaths', { paths: [folder] });
    const [failure] = await call('listJobFailures', { id: first.id });
    expect(failure).toMatchObject({ name: join(folder, 'table.csv'), code: 'missing-field' });
    const { columns, field } = await call('previewRows', { path: failure.name });
    expect(columns).toEqual(['head', 'story', 'gist']);

    const second = await run('retryJob', { id: first.id, field, titleField: 'head', referenceField: 'gist' });
    expect(second).toMatchObject({ total: 1, succeeded: 2, failed: 0 });
    expect(await call('listJobFailures', { id: first.id })).toEqual([]);
    expect(await titles({ format: 'csv' })).toEqual(['Ferry', 'Dam']);
    expect(await call('getDocument', { id: 2 })).toMatchObject({ reference: 'Held', path: failure.name });
  });

  it('offers credited samples that can all be summarized', async () => {
    const { call, run, rows } = openClient();
    expect(await run('importSamples', {})).toMatchObject({ succeeded: 5, failed: 0 });
    expect(await run('summarize', { selection: all })).toMatchObject({ succeeded: 5, failed: 0 });
    for (const { id } of await rows()) {
      const { credit, path, summary } = await call('getDocument', { id });
      expect(credit).toMatch(/CC BY|Public domain/);
      expect(path).toBeNull();
      expect(summary.sentences).toHaveLength(5);
    }
  });
});

describe('summarizing', () => {
  const TWO = { ...LEAD, length: { unit: 'sentences', value: 2 } };

  it('remembers each document’s settings, and goes back to them if a job is cancelled', async () => {
    const { add, call, run } = openClient();
    const id = await add('A', note(1));
    await run('summarize', { selection: all, settings: LEAD });
    await run('summarize', { selection: all });
    const before = await call('getDocument', { id });
    expect(before).toMatchObject({ settings: LEAD, summary: { sentences: [{ text: 'This is note 1.' }] } });

    const job = await call('summarize', { selection: all, settings: TWO });
    expect(await call('getDocument', { id })).toMatchObject({ settings: TWO, summary: null });
    await call('cancelJob', { id: job.id });
    expect(await call('getDocument', { id })).toEqual(before);
  });

  it('lists a failure under the document’s title, and retries it with the same settings', async () => {
    const { add, call, run, directory } = openClient();
    const id = await add('Ledger', note(1));
    const setBody = (body) =>
      inspect(directory, (database) => database.prepare('UPDATE texts SET body = ?').run(body));
    setBody('...');
    const job = await run('summarize', { selection: all, settings: TWO });
    expect(await call('listJobFailures', { id: job.id })).toMatchObject([
      { name: 'Ledger', code: 'no-text' },
    ]);
    setBody(note(1));
    await run('retryJob', { id: job.id });
    expect((await call('getDocument', { id })).summary.sentences).toHaveLength(2);
  });

  it('takes a book within a minute and a gigabyte, and can be cancelled in the middle of one', async () => {
    const { add, call, run, finish } = openClient(undefined, {
      limits: { summarize: { seconds: 55, megabytes: 1024 } },
    });
    const id = await add('Book', Array.from({ length: 500 }, (_, page) => note(page, 20)).join('\n\n'));
    expect(await run('summarize', { selection: all })).toMatchObject({ succeeded: 1, failed: 0 });
    const before = await call('getDocument', { id });
    expect(before.words).toBeGreaterThan(100_000);

    const job = await call('summarize', { selection: all, settings: { ...before.settings, seed: 2 } });
    await sleep(50);
    await call('cancelJob', { id: job.id });
    expect(await finish(job)).toMatchObject({ state: 'cancelled', succeeded: 0 });
    expect((await call('getDocument', { id })).summary).toEqual(before.summary);
  });

  it('passes over a document that is erased while it waits', async () => {
    const { add, call, finish } = openClient();
    const [id] = [await add('A', note(1)), await add('B', note(2))];
    const job = await call('summarize', { selection: all, settings: LEAD });
    await call('trashDocuments', { selection: { ids: [id] } });
    await call('emptyTrash', {});
    expect(await finish(job)).toMatchObject({ state: 'done', succeeded: 1, failed: 0 });
  });
});
