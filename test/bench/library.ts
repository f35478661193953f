/**
 * Measures the library, through the engine's own calls. After `npm run build:node`:
 *
 *   npx tsx test/bench/library.ts search CORPUS.jsonl.gz [documents] [folder]
 *   npx tsx test/bench/library.ts import CORPUS.jsonl.gz [documents]
 *
 * `search` fills a library with texts shuffled together from the corpus's sentences; given a folder, it keeps
 * the library there for the next run. `import` imports and summarizes the corpus's own rows.
 */
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Request } from '#shared/contract';
import { DEFAULT_SETTINGS } from '#shared/summary';
import { openLibrary } from '../../src-main/library/database';
import { findText } from '../../src-main/library/documents';
import { storeSummary } from '../../src-main/library/summaries';
import { profileOf } from '../../src-main/text/profiles';
import { connect, type Client } from '../support/engine';
import { seeded } from '../support/texts';

const [mode, corpus, count = mode === 'search' ? '100000' : '10000', kept] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'pith-bench-'));
const directory = kept ?? join(scratch, 'library');
const lines = gunzipSync(readFileSync(corpus)).toString().trim().split('\n');
const random = seeded(1);
const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];

async function timed<T>(name: string, work: () => Promise<T>): Promise<T> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  const seconds = (performance.now() - start) / 1000;
  console.log(
    `${name}: ${seconds.toFixed(1)} s (the engine's own CPU time: ${((user + system) / 1e6).toFixed(1)} s)`,
  );
  return result;
}

async function fill(client: Client, sentences: string[]): Promise<void> {
  const paths = [0, 1, 2, 3].map((index) => join(scratch, `${index}.jsonl`));
  for (let index = 0; index < Number(count); index++) {
    const text = Array.from({ length: 10 + random() * 20 }, () => pick(sentences)).join('\n');
    appendFileSync(paths[index % paths.length], `${JSON.stringify({ text })}\n`);
  }
  await timed(`import ${count}`, () => client.run('importPaths', { paths }));

  // Each gets its opening as a summary, which is all that searching needs.
  const library = openLibrary(directory);
  library.write(() => {
    for (const documentId of library.values<number>('SELECT id FROM documents')) {
      const opening = findText(library, documentId)!.body.split('\n', 4);
      const sentences = opening.map((text) => ({ text, start: 0, end: text.length }));
      const summary = { language: 'en', model: null, words: 0, sentences };
      storeSummary(library, { documentId, settings: DEFAULT_SETTINGS, summary });
    }
  });
  library.close();
  const { id: collectionId } = await client.call('createCollection', { name: 'Police' });
  await client.call('addToCollection', { collectionId, selection: { scope: { query: 'police' } } });
  await client.call('tagDocuments', { selection: { scope: { query: 'said' } }, add: ['quoted'] });
}

async function percentiles(name: string, work: () => Promise<unknown>, runs = 100): Promise<void> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  const at = (share: number): string => times.sort((a, b) => a - b)[Math.ceil(share * runs) - 1].toFixed(0);
  console.log(`${name.padEnd(44)} median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

async function measureSearch(): Promise<void> {
  const sentences = lines.flatMap((line) => (JSON.parse(line).text as string).split(/(?<=[.?!]) |\n+/));
  const isNew = !existsSync(directory);
  const client = connect(directory);
  if (isNew) await fill(client, sentences);
  console.log(`${(statSync(join(directory, 'library.sqlite')).size / 2 ** 20).toFixed(0)} MB`);

  // Drawn from running text, so that common words are asked for as often as they occur.
  const { stopWords } = profileOf('en');
  function words(length: number, isWanted = (word: string) => !stopWords.has(word)): string {
    const all = (
      pick(sentences)
        .toLowerCase()
        .match(/\p{L}{2,}/gu) ?? []
    ).filter(isWanted);
    const start = Math.floor(random() * (all.length - length));
    return all.length > length ? all.slice(start, start + length).join(' ') : words(length, isWanted);
  }
  const list = (request: Partial<Request<'listDocuments'>>): Promise<unknown> =>
    client.call('listDocuments', { scope: {}, offset: 0, limit: 50, ...request });
  const search = (query: string, scope = {}): Promise<unknown> => list({ scope: { ...scope, query } });
  const offset = (): number => Math.floor(random() * Number(count));

  await percentiles('search: one word', () => search(words(1)), 300);
  await percentiles('search: two words', () => search(words(2)));
  await percentiles('search: three words', () => search(words(3)));
  await percentiles('search: a word being typed', () => search(words(1).slice(0, 4)));
  await percentiles('search: one word in a collection', () => search(words(1), { collectionId: 1 }));
  await percentiles('search: any three words, stop words too', () => search(words(3, () => true)));
  await percentiles('search: the same as a "phrase"', () => search(`"${words(3, () => true)}"`));
  await percentiles('search: "the"', () => search('the'), 20);
  await percentiles('list: any page', () => list({ offset: offset() }));
  await percentiles('list: any page, by title', () =>
    list({ offset: offset(), sort: { by: 'title', descending: false } }),
  );
  await percentiles(
    'list: a tag, summarized',
    () => list({ scope: { tags: ['quoted'], summarized: true } }),
    20,
  );
  await percentiles('list: a collection', () => list({ scope: { collectionId: 1 } }), 20);
  await client.call('trashDocuments', { selection: { ids: [await client.add('Note', 'To be erased.')] } });
  await timed('empty the trash', () => client.call('emptyTrash', {}));
  await client.close();
  const open = async (): Promise<void> => {
    const { call, close } = connect(directory);
    await call('listCollections', {});
    await call('listFacets', {});
    await call('listDocuments', { scope: {}, offset: 0, limit: 50 });
    await close();
  };
  await percentiles('open the library, its sidebar and its list', open, 20);
}

/** Of this process and its workers, in megabytes. */
function memory(): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const own = processes
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([pid, parent]) => [pid, parent].includes(process.pid));
  return own.reduce((sum, [, , kilobytes]) => sum + kilobytes / 1024, 0);
}

async function measureImport(): Promise<void> {
  const path = join(scratch, 'rows.jsonl');
  appendFileSync(path, lines.splice(0).slice(0, Number(count)).join('\n'));
  const client = connect(directory);
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, memory())), 500);
  await timed('import', () => client.run('importPaths', { paths: [path] }));
  const job = await timed('summarize', () => client.run('summarize', { selection: { scope: {} } }));
  clearInterval(watch);
  console.log(
    `${job.succeeded} summaries, ${job.failed} failures; at most ${peak.toFixed(0)} MB in all processes`,
  );
  await client.close();
}

try {
  await (mode === 'search' ? measureSearch() : measureImport());
} finally {
  rmSync(scratch, { recursive: true });
}
