import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openEngine, openEngineOrExplain } from '../src-main/engine/engine';
import { openLibrary, toLibraryFailure } from '../src-main/library/database';
import { MIGRATIONS } from '../src-main/library/migrations';
import { pith, PITH, rowsOf, start } from './support/cli';
import { contentsOf, folderWith, inspect, LEAD, openClient } from './support/library';
import { jsonLines, note } from './support/texts';

vi.mock('node:fs', async (load) => {
  const real = await load();
  return { ...real, accessSync: vi.fn(real.accessSync) };
});

async function closedLibrary() {
  const { add, close, directory } = openClient();
  for (let index = 0; index < 20; index++) await add(`Note ${index}`, note(index));
  await close();
  return directory;
}

function overwrite(path, at, length) {
  fs.writeFileSync(path, fs.readFileSync(path).fill(0x55, at, at + length));
}

const snapshot = (directory) =>
  Object.entries(contentsOf(directory)).map(([name, bytes]) => `${name} ${bytes.toString('base64')}`);

describe('a library that cannot be used', () => {
  const file = (directory) => join(directory, 'library.sqlite');
  const pragma = (text) => (directory) => inspect(directory, (database) => database.pragma(text));

  function makeReadOnly(directory) {
    fs.chmodSync(file(directory), 0o400);
    // Permissions do not bind the superuser.
    if (process.getuid?.() !== 0) return;
    vi.mocked(fs.accessSync).mockImplementationOnce(() => {
      throw Object.assign(new Error('EACCES'), { code: 'EACCES' });
    });
  }

  it.each([
    ['a damaged header', (directory) => overwrite(file(directory), 0, 100), /damaged. Restore a backup/],
    ['damaged pages', (directory) => overwrite(file(directory), 8 * 4096, 8192), /damaged/],
    ['a file cut short', (directory) => fs.truncateSync(file(directory), 40_000), /damaged/],
    ['a newer format', pragma('user_version = 999'), /newer version of Pith/],
    ['another program’s database', pragma('application_id = 7'), /another program/],
    ['no permission to write', makeReadOnly, /read-only/],
  ])('is named and left untouched: %s', async (_, spoil, message) => {
    const directory = await closedLibrary();
    spoil(directory);
    const before = snapshot(directory);
    expect(() => openEngine(directory)).toThrow(new RegExp(`${directory}.*${message.source}`));
    expect(snapshot(directory)).toEqual(before);
  });

  it('says that the disk is full, and loses nothing', async () => {
    const library = openLibrary(await closedLibrary());
    library.database.pragma('max_page_count = 1');
    const grow = () => library.write(() => library.run('UPDATE texts SET body = hex(randomblob(50000))'));
    expect(grow).toThrow(
      expect.toSatisfy((error) => /the disk is full/.test(toLibraryFailure(library, error).message)),
    );
    expect(library.value('SELECT body FROM texts')).toBe(note(0));
    library.close();
  });

  it.skipIf(process.platform === 'win32')(
    'stops an import that runs out of room, and finishes it later',
    async () => {
      const directory = await closedLibrary();
      const rows = folderWith({
        'rows.jsonl': jsonLines(Array.from({ length: 600 }, (_, index) => ({ text: note(index, 30) }))),
      });
      const limited = ['-c', 'ulimit -f 600; exec "$@"', 'sh', process.execPath, PITH];
      const { code, stderr } = await start('sh', [...limited, 'import', rows, '--library', directory]).ended;
      expect({ code, stderr }).toMatchObject({ code: 1, stderr: expect.stringMatching(/disk.*full/) });
      expect(await pith(['resume', '--library', directory])).toMatchObject({ code: 0 });
      expect(await openClient(directory).titles()).toHaveLength(620);
    },
  );
});

it('upgrades a library of an earlier format, keeping its documents', async () => {
  const directory = await closedLibrary();
  inspect(directory, (database) => {
    const first = new database.constructor(':memory:').exec(MIGRATIONS[0]);
    const tables = (of) => of.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    for (const name of tables(database))
      if (!tables(first).includes(name)) database.exec(`DROP TABLE ${name}`);
    database.pragma('user_version = 1');
  });
  const { run } = openClient(directory);
  expect(await run('summarize', { selection: { scope: {} }, settings: LEAD })).toMatchObject({
    succeeded: 20,
  });
});

it('serves the app and two commands at once, from the library’s first moment', async () => {
  const rows = (from) => jsonLines(Array.from({ length: 300 }, (_, index) => ({ text: note(from + index) })));
  const folder = folderWith({ 'a.jsonl': rows(0), 'b.jsonl': rows(200), 'c.jsonl': rows(400) });
  const directory = join(folder, 'library');
  const commands = ['a', 'b'].map((name) =>
    pith(['import', join(folder, `${name}.jsonl`), '--library', directory, '--json']),
  );
  const app = openClient(directory);
  const noticed = app.nextEvent((event) => event.type === 'job' && event.job.label === 'b.jsonl');
  const own = await app.run('importPaths', { paths: [join(folder, 'c.jsonl')] });
  const ended = await Promise.all(commands);
  expect(ended.map(({ code }) => code)).toEqual([0, 0]);
  expect(own.succeeded + ended.flatMap(rowsOf).filter(({ duplicate }) => !duplicate).length).toBe(700);
  expect(await app.titles()).toHaveLength(700);
  await noticed;
});

describe('a backup', () => {
  it('restores documents, summaries, search and models, privately', async () => {
    const models = {
      'models/amharic.model': randomBytes(9 * 2 ** 20),
      'models/run 1/empty': Buffer.alloc(0),
    };
    const { add, call, run } = openClient(folderWith(models));
    const id = await add('A', note(1));
    await run('summarize', { selection: { ids: [id] }, settings: LEAD });
    const folder = folderWith();
    const [path, directory] = [join(folder, 'a.pithbackup'), join(folder, 'restored')];
    expect(await call('backUp', { path })).toMatchObject({ documents: 1, files: 2 });
    expect(await call('restoreBackup', { path, directory })).toMatchObject({ documents: 1, files: 2 });

    const files = contentsOf(folder);
    expect(Object.keys(files)).toHaveLength(4);
    for (const [name, bytes] of Object.entries(models))
      expect(files[join('restored', name)].equals(bytes)).toBe(true);
    for (const name of Object.keys(files)) expect(fs.statSync(join(folder, name)).mode & 0o077).toBe(0);
    const restored = openClient(directory);
    expect(await restored.call('getDocument', { id })).toEqual(await call('getDocument', { id }));
    expect(await restored.titles({ query: 'flood' })).toEqual(['A']);
    expect(await restored.call('backUp', { path })).toMatchObject({ files: 2 });
  });

  it('can be restored from the engine of a library that is damaged', async () => {
    const { call, close, directory } = openClient(await closedLibrary());
    const request = { path: join(folderWith(), 'saved'), directory: folderWith() };
    await call('backUp', request);
    await close();
    overwrite(join(directory, 'library.sqlite'), 0, 100);
    const engine = openEngineOrExplain(directory);
    expect(await engine.call('listJobs', {})).toMatchObject({ failure: { code: 'library-unusable' } });
    expect(await engine.call('restoreBackup', request)).toMatchObject({ result: { documents: 20 } });
  });

  it('never replaces a library, and is refused if it is damaged or no backup', async () => {
    const { add, call, titles, directory } = openClient();
    await add('A', note(1));
    const folder = folderWith({ 'note.txt': note(1, 50), empty: '' });
    const path = join(folder, 'a.pithbackup');
    await call('backUp', { path });
    await expect(call('restoreBackup', { path, directory })).rejects.toThrow(/holds a library already/);
    await expect(call('backUp', { path: join(directory, 'library.sqlite') })).rejects.toThrow(/own database/);
    await expect(call('backUp', { path: join(folder, 'none', 'a') })).rejects.toThrow(/no such folder/);
    await expect(call('backUp', { path: join(folder, 'note.txt') })).rejects.toThrow(/not an earlier backup/);
    await expect(call('backUp', { path: folder })).rejects.toThrow(/not a regular file/);
    overwrite(path, 8 * 4096, 8192);
    for (const name of ['a.pithbackup', 'note.txt', 'empty']) {
      const request = { path: join(folder, name), directory: join(folder, 'new') };
      await expect(call('restoreBackup', request)).rejects.toMatchObject({ code: 'invalid-backup' });
    }
    expect(fs.readdirSync(folder)).toEqual(['a.pithbackup', 'empty', 'note.txt']);
    expect(await titles()).toEqual(['A']);
  });
});
