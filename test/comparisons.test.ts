import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/summary';
import { measureSummary } from '../src-main/evaluation/intrinsic';
import { wilson } from '../src-main/library/ratings';
import { pith, rowsOf } from './support/cli';
import { contentsOf, folderWith, openClient } from './support/library';
import { addRows, openLab, textOf, tinySetup, trainOn } from './support/runs';
import { note } from './support/texts';
import { NOTES } from './support/training';

const contender = (method, rest = {}, label = method) => ({
  label,
  settings: { ...DEFAULT_SETTINGS, method, ...rest },
});
const referenced = (text, i) => ({ text, summary: note(1000 + i, 3) });
const UNSEEN = Array.from({ length: 12 }, (_, i) => note(100 + i, 12));
const length = { unit: 'sentences', value: 2 };

const finished = (client, { id }) =>
  client.until(async () =>
    (await client.call('listComparisons', {})).find((one) => one.id === id && one.state === 'done'),
  );

describe('a collection', () => {
  it('gets the figures of `pith evaluate`, without the documents that a model was trained on', async () => {
    const lab = await openLab(NOTES.slice(2).concat(note(98), note(99)));
    const { model } = await trainOn(lab, tinySetup({ steps: 2 }));
    const rows = [...UNSEEN, NOTES[5]].map(referenced);
    const { collectionId, path } = await addRows(lab, 'Held out', [...rows, { text: note(200) }]);
    const methods = ['noun-phrase', 'semantic-units', 'lexrank', 'random', 'lead'];
    const contenders = methods.map((method) => contender(method, { model }));
    const started = await lab.call('startComparison', { collectionId, contenders });
    expect(started).toMatchObject({
      name: 'Held out',
      total: 12,
      leftOut: { unreferenced: 1, trainedOn: 1 },
    });
    // It goes on in the next engine.
    await lab.nextEvent((event) => event.type === 'comparison' && event.comparison.finished > 0);
    await lab.close();
    const client = openClient(lab.directory, { workers: 2 });
    const { id, rows: table, finished: count } = await finished(client, started);

    const file = join(lab.directory, 'models', `${model}.pith`);
    const printed = rowsOf(
      await pith(['evaluate', path, '--method', methods.join(), '--model', file, '--json']),
    );
    expect(table.map(({ label, evaluation }) => ({ method: label, ...evaluation }))).toEqual(printed);
    expect([count, printed.length, table[0].failed]).toEqual([12, 5, 0]);
    expect((await client.call('listJobs', {})).map(({ kind }) => kind)).toEqual(['import', 'import']);

    const worst = await client.call('listScores', { id, row: 4, offset: 0, limit: 20 });
    expect(worst.map(({ lead }) => lead)).toEqual(worst.map(({ rouge1 }) => rouge1).sort((a, b) => a - b));
    await client.call('trashDocuments', { selection: { ids: [worst[0].documentId] } });
    await client.call('emptyTrash', {});
    const [erased] = await client.call('listScores', { id, row: 4, offset: 0, limit: 1 });
    expect(erased).toEqual({ ...worst[0], documentId: null, title: 'An erased document' });

    const linesOf = async (kind) =>
      textOf(await client.call('exportFile', { what: { kind, id } }))
        .trim()
        .split('\r\n');
    expect((await linesOf('comparison'))[1]).toContain(`"noun-phrase",${printed[0].rouge1},`);
    expect(await linesOf('scores')).toHaveLength(1 + 5 * 12);
    const all = await client.call('startComparison', { collectionId, contenders, includeTrained: true });
    expect(all).toMatchObject({ total: 12, leftOut: { trainedOn: 0 } });
    await client.call('deleteComparison', { id: all.id });
    expect(await client.call('listComparisons', {})).toMatchObject([{ id }]);
  });

  it('is refused without references, or with a model that is not there', async () => {
    const { add, call } = openClient();
    await add('A', note(1));
    await expect(call('startComparison', { contenders: [contender('lead')] })).rejects.toThrow(
      /reference summary/,
    );
    const contenders = [contender('semantic-units', { model: '0'.repeat(12) })];
    await expect(call('startComparison', { contenders })).rejects.toMatchObject({ code: 'not-found' });
  });
});

describe('one document', () => {
  it('has each summary at the one length, with ROUGE once it has a reference', async () => {
    const { add, call } = openClient();
    const documentId = await add(
      'Flood',
      '=SUM(A1) was typed. The dam held all night. Crews left the dam at dawn.',
    );
    const contenders = [
      contender('lead', {}, '@lead'),
      contender('noun-phrase'),
      contender('semantic-units', { model: 'gone' }),
    ];
    const request = { documentId, contenders, length };
    const [lead, phrases, gone] = await call('compareDocument', request);
    expect(lead).toMatchObject({ rouge: null, trainedOn: false, intrinsic: { novelty: 0, redundancy: 0 } });
    expect([phrases.summary.sentences.length, phrases.summary.graph]).toEqual([2, undefined]);
    expect(gone.failure.code).toBe('not-found');
    await call('setReference', { id: documentId, reference: '=SUM(A1) was typed.\nThe dam held all night.' });
    expect((await call('compareDocument', request))[0].rouge).toEqual({
      rouge1: 100,
      rouge2: 100,
      rougeL: 100,
    });
    expect((await call('getDocument', { id: documentId })).summary).toBeNull();

    const path = join(folderWith(), 'entries.csv');
    await call('saveFile', { what: { kind: 'entries', ...request }, path });
    expect(readFileSync(path, 'utf8').split('\r\n')[1]).toMatch(/^"'@lead",,8,100,.*"'=SUM\(A1\) was typed/);
  });

  it('is measured without a reference', () => {
    const sentences = [{ text: 'The old dam held.' }, { text: 'The dams broke.' }];
    const phrases = [
      { text: 'old dams', rank: 3 },
      { text: 'north gate', rank: 1 },
    ];
    const body = 'The old dam held. The north gate broke at dawn, and the dams leaked.';
    expect(measureSummary({ sentences, language: 'en', words: 7 }, body, phrases)).toEqual({
      coverage: 3 / 4,
      redundancy: 1 / 5,
      compression: 7 / 14,
      novelty: 1 / 5,
    });
  });
});

describe('a blind rating', () => {
  it('shows each pair once, on either side, and counts the votes', async () => {
    const client = openClient();
    const { call } = client;
    const texts = Array.from({ length: 30 }, (_, i) => `Zqxsecret${i}x opens. ${note(i, 30)}`);
    await addRows(
      client,
      'Notes',
      [...texts, 'Only this.'].map((text) => ({ text })),
    );
    const { id, remaining } = await call('startRating', {
      contenders: [contender('lead'), contender('random')],
      length,
    });
    expect(remaining).toBe(31);
    const first = await call('nextPair', { id });
    expect(Object.keys(first)).toEqual(['pairId', 'documentId', 'left', 'right']);
    expect(await call('nextPair', { id })).toEqual(first);
    await expect(call('vote', { pairId: 999, choice: 'tie' })).rejects.toMatchObject({ code: 'not-found' });
    await call('vote', { pairId: first.pairId, choice: 'left' });
    expect(await call('undoVote', { id })).toMatchObject({ votes: 0, standings: [{ winRate: null }, {}] });
    expect(await call('nextPair', { id })).toEqual(first);
    await call('vote', { pairId: first.pairId, choice: 'tie' });

    const [order, sides] = [[], new Set()];
    for (let pair; (pair = await call('nextPair', { id }));) {
      const choice = /^Zqx.*This is note/.test(pair.left.join()) ? 'left' : 'right';
      order.push(pair.documentId);
      sides.add(choice);
      await call('vote', { pairId: pair.pairId, choice });
    }
    expect(order).not.toEqual([...order].sort((a, b) => a - b));
    expect(sides.size).toBe(2);
    const [rating] = await call('listRatings', {});
    const wins = order.length;
    expect(rating).toMatchObject({ votes: wins + 1, skipped: 30 - wins, remaining: 0 });
    expect(rating.standings).toMatchObject([
      { wins, losses: 0, ties: 1, winRate: wilson(wins + 0.5, wins + 1) },
      { wins: 0, losses: wins, ties: 1 },
    ]);

    await call('trashDocuments', { selection: { scope: {} } });
    await call('emptyTrash', {});
    expect(Object.values(contentsOf(client.directory)).some((bytes) => /zqxsecret/i.test(bytes))).toBe(false);
    expect(await call('undoVote', { id })).toEqual(rating);
    const csv = async (kind) =>
      textOf(await call('exportFile', { what: { kind, id } }))
        .trim()
        .split('\r\n');
    expect(await csv('votes')).toHaveLength(wins + 2);
    expect((await csv('standings'))[1]).toContain(`"lead",${wins},0,1,`);
  });

  it('has Wilson’s interval', () => {
    // Newcombe (1998), example 1.
    expect(wilson(81, 263)).toMatchObject({
      low: expect.closeTo(0.2553, 4),
      high: expect.closeTo(0.3662, 4),
    });
  });
});
