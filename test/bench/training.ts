/**
 * How quickly the engine answers while a run trains on every core and while the trash is emptied, and how long
 * the metrics of 100,000 steps take to load. The engine is a process of its own, as behind the views.
 *
 *   npm run build:node && npx tsx test/bench/training.ts CORPUS.jsonl.gz [SECONDS]
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '#shared/bridge';
import { isActive } from '#shared/library';
import { PRESETS } from '#shared/presets';
import { isUnderWay } from '#shared/runs';
import { superviseEngine } from '../../src-main/host/supervisor';
import { lengthenRun } from './long-run';

const [corpus, seconds = 20] = process.argv.slice(2);
const library = mkdtempSync(join(tmpdir(), 'pith-bench-'));
const engine = superviseEngine({ node: process.execPath, script: resolve('out/node/engine.js'), library });
const call = async (name, request = {}) => unwrap(await engine.call(name, request));

async function timeCalls(title, work, calls) {
  let going = true;
  const began = performance.now();
  void work.finally(() => (going = false));
  const times = [];
  while (going) {
    const asked = performance.now();
    await call(...calls[times.length % calls.length]);
    times.push(performance.now() - asked);
    await sleep(20);
  }
  times.sort((a, b) => a - b);
  const [median, high, most] = [0.5, 0.95, 1].map((share) =>
    times[Math.floor(share * (times.length - 1))].toFixed(0),
  );
  const took = ((performance.now() - began) / 1000).toFixed(1);
  console.log(
    `${title} (${took} s, ${times.length} calls): median ${median} ms, 95% ${high} ms, most ${most} ms`,
  );
}

await call('importPaths', { paths: [corpus] });
while ((await call('listJobs')).some(isActive)) await sleep(200);
const setup = { kind: 'semantic-units', seed: 1, device: 'cpu', collectionIds: [], schedule: PRESETS.quick };
const { id } = await call('startRun', { setup });
const waitFor = async (isWanted) => {
  while (!isWanted((await call('listRuns'))[0])) await sleep(200);
};
await waitFor((run) => run.step > 0 || !isUnderWay(run));
const page = { offset: 0, limit: 50 };
const browsing = [
  ['listDocuments', { scope: {}, ...page }],
  ['listDocuments', { scope: { query: 'water' }, ...page }],
  ['listRuns'],
  ['getMetrics', { id, after: 0 }],
];
await timeCalls('While training', sleep(1000 * Number(seconds)), browsing);
await call('stopRun', { id });
await waitFor((run) => !isUnderWay(run));

await call('trashDocuments', { selection: { scope: {} } });
await timeCalls('While emptying the trash', call('emptyTrash'), browsing);

lengthenRun(library, id, 100_000);
const began = performance.now();
for (let after = 0; after < 100_000;) after = (await call('getMetrics', { id, after })).steps.at(-1);
console.log(`The metrics of 100,000 steps: ${(performance.now() - began).toFixed(0)} ms, in ten calls`);

await engine.stop();
rmSync(library, { recursive: true });
