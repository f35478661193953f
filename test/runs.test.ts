import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/summary';
import { writeBert } from './support/bert';
import { pith, rowsOf } from './support/cli';
import { contentsOf, folderWith, inspect, openClient } from './support/library';
import { addRows, openLab, runWhen, textOf, tinySetup, trainOn } from './support/runs';
import { note } from './support/texts';
import { NOTES } from './support/training';

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const filesOf = ({ directory }, { id }) => readdirSync(join(directory, 'runs', String(id))).sort();
const UNITS = { ...DEFAULT_SETTINGS, method: 'semantic-units' };

describe('a Semantic Units run', () => {
  it('ends in the model that `pith train` makes, however it is paused, closed or branched', async () => {
    const lab = await openLab();
    const setup = tinySetup({ steps: 50 });
    const folder = folderWith({ 'tiny.json': JSON.stringify(setup.schedule) });
    const [schedule, out] = [join(folder, 'tiny.json'), join(folder, 'tiny.pith')];
    const command = pith([
      'train',
      lab.path,
      '--schedule',
      schedule,
      '--out',
      out,
      '--threads',
      '1',
      '--json',
    ]);

    const started = await lab.call('startRun', { setup });
    const { id } = started;
    // Its corpus is that of the moment it was queued.
    await lab.add('Late', note(500));
    await runWhen(lab, started, ({ step }) => step > 0);
    await lab.call('pauseRun', { id });
    const paused = await runWhen(lab, started);
    expect(paused.state).toBe('paused');
    expect(paused.checkpoints.at(-1)).toBe(paused.step);
    await lab.call('resumeRun', { id });
    await runWhen(lab, started, ({ step }) => step > paused.step);
    await lab.close();

    const again = openClient(lab.directory);
    const done = await runWhen(again, started);
    expect(done).toMatchObject({ state: 'done', step: 150, rewinds: 0, checkpoints: [50, 150] });
    expect(done.plan).toMatchObject({ documents: NOTES.length, phaseEnds: [50, 150], language: 'en' });
    expect(filesOf(again, done)).toEqual(['150.checkpoint', '50.checkpoint', 'corpus']);
    const { steps, values } = await again.call('getMetrics', { id, after: 0 });
    expect(steps).toEqual(upTo(150));
    expect(values.loss).toEqual(rowsOf(await command).map(({ loss }) => loss));
    expect(values.heldOutLoss.flatMap((loss, i) => (loss === null ? [] : steps[i]))).toEqual([50, 150]);
    const file = await again.call('exportFile', { what: { kind: 'model', fingerprint: done.model } });
    expect(Buffer.from(file.base64, 'base64').equals(readFileSync(out))).toBe(true);

    const { samples, steps: sampled } = await again.call('getSamples', { id });
    expect(sampled).toEqual([50, 150]);
    expect(samples).toHaveLength(3);
    expect(samples[0]).toMatchObject({ step: 150, documentId: 1, summary: expect.stringContaining('day') });

    const branch = await again.call('branchRun', { id, step: 50, schedule: setup.schedule });
    await again.call('deleteRun', { id });
    expect(existsSync(join(lab.directory, 'runs', String(id)))).toBe(false);
    expect(await runWhen(again, branch)).toMatchObject({ model: done.model, parent: { step: 50 } });
    expect((await again.call('getMetrics', { id: branch.id, after: 0 })).values.loss).toEqual(values.loss);
  });

  it('queues a sweep, and trains one run at a time', async () => {
    const lab = await openLab(upTo(200).map((i) => note(i)));
    const sweep = { vary: 'share', values: [0.1, 1, 0.5] };
    const runs = await lab.call('startSweep', { setup: tinySetup({ steps: 2 }), sweep, name: 'Size' });
    expect(runs.map(({ state }) => state)).toEqual(['running', 'queued', 'queued']);
    expect(runs[2]).toMatchObject({ name: 'Size: 50% of the corpus', sweep: { id: runs[0].sweep.id } });
    await lab.call('stopRun', { id: runs[1].id });
    await expect(lab.call('resumeRun', { id: runs[1].id })).rejects.toThrow(/it is stopped/);
    expect(await runWhen(lab, runs[0])).toMatchObject({
      state: 'failed',
      failure: { code: 'too-little-text' },
    });
    expect(await runWhen(lab, runs[2])).toMatchObject({ state: 'done', plan: { documents: 100 } });
    const [tenth, , half] = inspect(lab.directory, (database) =>
      database.prepare('SELECT document_ids FROM run_sources').pluck().all().map(JSON.parse),
    );
    expect(half).toEqual(expect.arrayContaining(tenth));
  });

  it('keeps its last good checkpoint when it diverges, and branches only where the past stays true', async () => {
    const lab = await openLab();
    const setup = tinySetup({ steps: 3 });
    const [first, second] = setup.schedule.phases;
    const wild = { ...setup.schedule, phases: [first, { ...second, learningRate: 1e5 }] };
    const run = await trainOn(lab, { ...setup, schedule: wild });
    const { id } = run;
    expect(run).toMatchObject({ state: 'failed', failure: { code: 'diverged' }, checkpoints: [3] });
    await expect(lab.call('resumeRun', { id })).rejects.toThrow(/would diverge again/);
    const branch = (step, changes) => lab.call('branchRun', { id, step, schedule: { ...wild, ...changes } });
    await expect(branch(2, {})).rejects.toThrow(/no checkpoint of step 2/);
    await expect(branch(3, { model: { ...wild.model, width: 32 } })).rejects.toThrow(
      /cannot change the model/,
    );
    const short = { ...first, length: { unit: 'steps', value: 2 } };
    await expect(branch(3, { phases: [short, second] })).rejects.toThrow(/phase 1 reach step 3/);
    expect(await lab.call('keepCheckpoint', { id, step: 3 })).toMatchObject({
      runId: id,
      provenance: { steps: 3 },
    });

    const checkpoint = join(lab.directory, 'runs', String(id), '3.checkpoint');
    writeFileSync(checkpoint, readFileSync(checkpoint).subarray(0, -9));
    const { failure } = await runWhen(lab, await branch(3, setup.schedule));
    expect(failure).toMatchObject({ code: 'invalid-model', message: expect.stringContaining('damaged') });
  });

  it('gives up an erased document: its samples at once, and its copy once the run has ended', async () => {
    const lab = await openLab([`The zqxsecret plan was kept. ${note(0)}`, ...NOTES.slice(1)]);
    const setup = tinySetup({ steps: 2 });
    const done = await trainOn(lab, setup);
    const long = await lab.call('startRun', { setup: tinySetup({ steps: 1e6 }) });
    await runWhen(lab, long, ({ step }) => step > 0);
    await lab.call('trashDocuments', { selection: { ids: [1] } });
    await lab.call('emptyTrash', {});
    const holders = () =>
      Object.entries(contentsOf(lab.directory)).flatMap(([name, bytes]) =>
        bytes.includes('zqxsecret plan') ? name : [],
      );
    const { step } = await runWhen(lab, long, () => true);
    await runWhen(lab, long, (run) => run.step > step);
    expect(holders()).toEqual([join('runs', String(long.id), 'corpus', 'text')]);
    expect((await lab.call('getSamples', { id: done.id })).samples).toHaveLength(2);
    await expect(lab.call('branchRun', { id: done.id, step: 2, schedule: setup.schedule })).rejects.toThrow(
      /erased/,
    );
    const idle = lab.nextEvent((event) => event.type === 'busy');
    await lab.call('stopRun', { id: long.id });
    expect(await idle).toEqual({ type: 'busy', busy: false });
    expect((await runWhen(lab, long)).state).toBe('stopped');
    expect(holders()).toEqual([]);
  });

  it('gives a long run’s metrics in pages, and as CSV', async () => {
    const lab = await openLab();
    const { id } = await lab.call('startRun', { setup: tinySetup(), name: '=cmd()' });
    await lab.call('pauseRun', { id });
    await runWhen(lab, { id });
    inspect(lab.directory, (database) =>
      database.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10005)
        INSERT INTO metrics (run_id, step, seconds, loss) SELECT ${id}, i, i, -0.5 FROM n`),
    );
    const page = await lab.call('getMetrics', { id, after: 0 });
    expect([page.steps.length, page.more, Object.keys(page.values)]).toEqual([10_000, true, ['loss']]);
    expect(await lab.call('getMetrics', { id, after: 10_003 })).toMatchObject({
      steps: [10_004, 10_005],
      more: false,
    });
    const lines = textOf(await lab.call('exportFile', { what: { kind: 'metrics', runIds: [id] } })).split(
      '\r\n',
    );
    expect([lines.length, lines[1]]).toEqual([10_007, `1,"'=cmd()",1,1,1,-0.5,,,,,,,`]);
  });

  it('is estimated and previewed before it starts', async () => {
    const lab = await openLab();
    const older = lab.call('estimateRun', { setup: tinySetup() }).catch(({ code }) => code);
    const estimate = await lab.call('estimateRun', { setup: tinySetup() });
    expect(await older).toBe('superseded');
    expect(estimate).toMatchObject({ device: 'cpu', documents: NOTES.length, phaseEnds: [15, 45] });
    expect(estimate.seconds).toBeCloseTo(15 * estimate.secondsPerStep[0] + 30 * estimate.secondsPerStep[1]);
    expect(estimate.advice).toMatch(/is little/);
    const { tokens } = await lab.call('previewTokens', {
      collectionIds: [],
      vocabularySize: 300,
      documentId: 2,
    });
    expect(tokens.join('')).toBe(NOTES[1]);
    expect((await lab.call('listDevices', {})).map(({ name }) => name)).toContain('cpu');
    const { id } = await lab.call('createCollection', { name: 'Empty' });
    await expect(lab.call('startRun', { setup: tinySetup({}, { collectionIds: [id] }) })).rejects.toThrow(
      /Empty: there is no document/,
    );
  });
});

describe('models', () => {
  it('summarize by choice or by default, travel as one file, and come back from a backup', async () => {
    const lab = await openLab();
    const { call, run } = lab;
    const { model: fingerprint } = await trainOn(lab, tinySetup({ steps: 2 }), 'Mine');
    const find = async (client = lab) =>
      (await client.call('listModels', {})).find((model) => model.fingerprint === fingerprint);
    expect(await find()).toMatchObject({ name: 'Mine', kind: 'semantic-units', isDefault: false, runId: 1 });
    const modelOf = async (client, id, settings) => {
      await client.run('summarize', { selection: { ids: [id] }, settings });
      return (await client.call('getDocument', { id })).summary.model;
    };
    expect(await modelOf(lab, 1, { ...UNITS, model: fingerprint })).toBe(`Mine ${fingerprint}`);
    await call('renameModel', { fingerprint, name: 'Ours' });
    await call('setDefaultModel', { fingerprint });
    expect(await modelOf(lab, 2, UNITS)).toBe(`Ours ${fingerprint}`);

    const folder = folderWith({ 'text.pith': 'No model' });
    const [path, backup, restored] = ['Stick.pith', 'backup', 'restored'].map((name) => join(folder, name));
    await call('saveFile', { what: { kind: 'model', fingerprint }, path });
    await call('backUp', { path: backup });
    await call('restoreBackup', { path: backup, directory: restored });
    const copy = openClient(restored);
    expect(await modelOf(copy, 3, UNITS)).toBe(`Ours ${fingerprint}`);
    expect(await copy.call('listRuns', {})).toMatchObject([{ state: 'done', step: 6, checkpoints: [] }]);

    await call('deleteModel', { fingerprint });
    expect([await find(), readdirSync(join(lab.directory, 'models'))]).toEqual([undefined, []]);
    expect((await call('listRuns', {}))[0].model).toBeNull();
    expect((await call('getDocument', { id: 1 })).summary.model).toBe(`Mine ${fingerprint}`);
    const settings = { ...UNITS, model: fingerprint };
    await expect(run('summarize', { selection: { ids: [1] }, settings })).rejects.toMatchObject({
      code: 'not-found',
    });

    expect(await call('importModel', { path })).toMatchObject({
      fingerprint,
      name: 'Stick',
      provenance: { steps: 6 },
    });
    writeFileSync(path, readFileSync(path).subarray(0, -9));
    await expect(call('importModel', { path })).rejects.toThrow(`${path}: damaged`);
    await expect(call('importModel', { path: join(folder, 'text.pith') })).rejects.toThrow(
      /not a Pith model/,
    );
    const shipped = (await call('listModels', {})).find(({ shipped }) => shipped);
    await expect(call('deleteModel', shipped)).rejects.toThrow(/shipped model cannot/);
  });

  it('include a parser, which becomes the default of a language that had none', async () => {
    const lab = openClient();
    const words = [
      ['Река', 'NOUN', 2, 'nsubj'],
      ['затопила', 'VERB', 0, 'root'],
      ['деревню', 'NOUN', 2, 'obj'],
    ];
    const sentence = words.map(([form, tag, head, label], i) =>
      [i + 1, form, '_', tag, '_', '_', head, label, '_', '_'].join('\t'),
    );
    const folder = folderWith({
      'ru.conllu': `${sentence.join('\n')}\n\n`.repeat(20),
      'bad.conllu': 'One\ttwo',
    });
    const [good, bad] = [join(folder, 'ru.conllu'), join(folder, 'bad.conllu')];
    const setup = { kind: 'parser', seed: 1, device: 'cpu', epochs: 2, language: 'ru' };
    const started = await lab.call('startRun', { setup: { ...setup, treebanks: [good] } });
    rmSync(good);
    const run = await runWhen(lab, started);
    expect(run).toMatchObject({ state: 'done', step: 2, plan: { documents: 19, phaseEnds: [2] } });
    expect(filesOf(lab, run)).toEqual([]);
    expect(Object.keys((await lab.call('getMetrics', { id: run.id, after: 0 })).values)).toEqual([
      'loss',
      'tags',
      'uas',
      'las',
    ]);
    const id = await lab.add('Река', 'Река вышла из берегов. Жители покинули деревню. Река отступила утром.');
    await lab.run('summarize', { selection: { ids: [id] } });
    expect((await lab.call('getDocument', { id })).summary.model).toBe(`Parser 1 ${run.model}`);

    expect((await trainOn(lab, { ...setup, treebanks: [bad] })).failure.message).toContain(`${bad}, line 1`);
    await expect(lab.call('startRun', { setup: { ...setup, treebanks: [good] } })).rejects.toMatchObject({
      code: 'missing-file',
    });
  });

  it('include orderBERT, whose run goes on from its last whole round', async () => {
    const lab = openClient();
    const { collectionId } = await addRows(
      lab,
      'Notes',
      NOTES.map((text) => ({ text })),
    );
    const base = join(folderWith(), 'bert');
    writeBert(base);
    const setup = {
      kind: 'orderbert',
      seed: 1,
      device: 'cpu',
      collectionIds: [collectionId],
      base,
      steps: 101,
    };
    const { id } = await lab.call('startRun', { setup });
    await runWhen(lab, { id }, ({ step }) => step > 0);
    await lab.call('pauseRun', { id });
    if ((await runWhen(lab, { id })).state === 'paused') await lab.call('resumeRun', { id });
    await lab.until(async () => (await lab.call('listModels', {})).some(({ runId }) => runId === id));
    expect((await lab.call('getMetrics', { id, after: 0 })).steps).toEqual([50, 100, 101]);
  });
});
