/** `PITH_KILLS=100` makes it a long test. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { isActive } from '#shared/library';
import { preload } from './support/cli';
import { folderWith, inspect, LEAD, openClient } from './support/library';
import { openLab, runWhen, tinySetup, trainOn } from './support/runs';
import { jsonLines, note, seeded } from './support/texts';

const KILLS = Number(process.env.PITH_KILLS ?? 3);
const [FILES, ROWS] = [150, 850];
const random = seeded(Number(process.env.PITH_KILL_SEED ?? 1));

/** The engine as the desktop shell runs it. `gone` waits for its workers too, which hold its standard error. */
function forkEngine(directory, env = {}) {
  const child = fork(resolve('out/node/engine.js'), [directory], {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    execArgv: [],
    env: { ...process.env, ...env },
  });
  const gone = Promise.all([once(child, 'exit'), once(child.stderr.resume(), 'end')]);
  const next = (isWanted) =>
    new Promise((resolve) => child.on('message', (message) => isWanted(message) && resolve(message)));
  let calls = 0;
  async function call(name, request) {
    const id = ++calls;
    child.send({ id, name, request });
    return (await next((message) => message.id === id)).reply.result;
  }
  return { child, gone, next, call };
}

async function killWhileMigrating(directory) {
  const watcher = watch(directory);
  const { child, gone } = forkEngine(directory);
  await once(watcher, 'change');
  watcher.close();
  await sleep(random() * 12);
  child.kill('SIGKILL');
  await gone;
}

/** Returns the job as the engine last told of it: that much is promised. */
async function killDuringJob(directory, name, request) {
  const { child, gone, next, call } = forkEngine(directory);
  let told = await call(name, request);
  child.on('message', ({ event }) => event?.type === 'job' && (told = event.job));
  if (random() < 0.8) await next(({ event }) => event?.type === 'job' && event.job.succeeded > 0);
  await Promise.race([
    sleep(random() * 300),
    next(({ event }) => event?.type === 'job' && !isActive(event.job)),
  ]);
  child.kill('SIGKILL');
  await gone;
  return told;
}

const ask = (directory, sql) => inspect(directory, (database) => database.prepare(sql).pluck().get());

it(`loses and repeats nothing in ${KILLS} kills`, { timeout: 30_000 + KILLS * 10_000 }, async () => {
  const input = folderWith({
    ...Object.fromEntries(Array.from({ length: FILES }, (_, index) => [`${index}.txt`, note(index)])),
    '75.jsonl': jsonLines(Array.from({ length: ROWS }, (_, index) => ({ text: note(FILES + index, 20) }))),
  });
  const jobs = [
    ['importPaths', { paths: [input] }, 'documents'],
    ['summarize', { selection: { scope: {} }, settings: LEAD }, 'summaries'],
  ];
  const interrupted = { migrations: 0, documents: 0, summaries: 0 };
  for (let kills = 0; kills < KILLS; kills += 1 + jobs.length) {
    const directory = folderWith();
    await killWhileMigrating(directory);
    if (ask(directory, 'PRAGMA user_version') === 0) interrupted.migrations++;
    expect(ask(directory, 'PRAGMA integrity_check')).toBe('ok');
    for (const [name, request, table] of jobs) {
      const told = await killDuringJob(directory, name, request);
      expect(ask(directory, 'PRAGMA integrity_check')).toBe('ok');
      expect(ask(directory, `SELECT count(*) FROM ${table}`)).toBeGreaterThanOrEqual(told.succeeded);

      if (ask(directory, 'SELECT count(*) FROM job_items') > 0) interrupted[table]++;
      const { finish, close } = openClient(directory);
      expect(await finish(told)).toMatchObject({
        state: 'done',
        succeeded: FILES + ROWS,
        duplicates: 0,
        failed: 0,
      });
      await close();
      expect(ask(directory, `SELECT count(*) FROM ${table}`)).toBe(FILES + ROWS);
    }
    expect(ask(directory, "SELECT documents FROM frequencies WHERE term = 'flood'")).toBe(FILES + ROWS);
    expect(ask(directory, "SELECT count(*) FROM summary_search('note')")).toBe(FILES + ROWS);
  }
  if (process.env.PITH_KILLS) console.log('Kills that left work unfinished:', interrupted);
});

it(`trains the same model through ${KILLS} kills`, { timeout: 60_000 + KILLS * 10_000 }, async () => {
  const setup = tinySetup({ steps: 20 });
  setup.schedule.checkpointEvery = 30;
  const lab = await openLab();
  const { directory } = lab;
  const expected = await trainOn(lab, setup);
  const { values } = await lab.call('getMetrics', { id: expected.id, after: 0 });
  await lab.call('deleteModel', { fingerprint: expected.model });
  await lab.close();

  const runs = [];
  for (let kills = 0; kills < KILLS; kills++) {
    const { child, gone, next, call } = forkEngine(directory);
    const [latest] = await call('listRuns', {});
    if (latest.state === 'done') runs.push(await call('startRun', { setup }));
    if (random() < 0.8) await next(({ event }) => event?.run?.step > 0);
    await sleep(random() * 400);
    child.kill('SIGKILL');
    await gone;
    expect(ask(directory, 'PRAGMA integrity_check')).toBe('ok');
  }

  const client = openClient(directory);
  let rewinds = 0;
  for (const { id } of runs) {
    const run = await runWhen(client, { id });
    expect(run).toMatchObject({ state: 'done', model: expected.model, checkpoints: [20, 60] });
    expect((await client.call('getMetrics', { id, after: 0 })).values.loss).toEqual(values.loss);
    expect((await client.call('getSamples', { id })).steps).toEqual([20, 30, 60]);
    expect(readdirSync(join(directory, 'runs', String(id)))).toEqual([
      '20.checkpoint',
      '60.checkpoint',
      'corpus',
    ]);
    rewinds += run.rewinds;
  }
  if (process.env.PITH_KILLS) console.log('Kills that lost steps:', rewinds);
});

it('goes back to its checkpoint after a crash, with one value for each step', async () => {
  const lab = await openLab();
  await lab.close();
  const { child, gone, next, call } = forkEngine(lab.directory);
  const { id } = await call('startRun', { setup: tinySetup({ steps: 1e6 }) });
  const { step } = (await next(({ event }) => event?.run?.step > 0)).event.run;
  child.kill('SIGKILL');
  await gone;
  const client = openClient(lab.directory);
  await runWhen(client, { id }, (run) => run.step > step);
  const { steps, rewinds } = await client.call('getMetrics', { id, after: 0 });
  expect([rewinds, steps]).toEqual([1, steps.map((_, i) => i + 1)]);
});

it.each(['disconnect', 'kill'])('leaves no process behind, not even a stuck one, on %s', async (how) => {
  const folder = folderWith({ 'hangs.txt': note(1) });
  const { child, gone, call } = forkEngine(join(folder, 'library'), {
    NODE_OPTIONS: preload('bad-readers.js'),
  });
  const stuck = once(child.stderr, 'data');
  await call('importPaths', { paths: [join(folder, 'hangs.txt')] });
  await stuck;
  child[how]('SIGKILL');
  expect(await Promise.race([gone.then(() => 'gone'), sleep(10_000, 'still there', { ref: false })])).toBe(
    'gone',
  );
});
