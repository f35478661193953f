import { join } from 'node:path';
import { isUnderWay } from '#shared/runs';
import type { Client } from './engine';
import { folderWith, openClient } from './library';
import { jsonLines } from './texts';
import { NOTES, tinySchedule } from './training';

export const tinySetup = (options = {}, rest = {}) => ({
  kind: 'semantic-units',
  seed: 1,
  device: 'cpu',
  collectionIds: [],
  schedule: { ...tinySchedule(options), checkpointEvery: 1000 },
  ...rest,
});

/** Imports rows into a new collection, and gives that and their file. */
export async function addRows({ call, run }: Client, name: string, rows: object[]) {
  const path = join(folderWith({ 'rows.jsonl': jsonLines(rows) }), 'rows.jsonl');
  const { id: collectionId } = await call('createCollection', { name });
  await run('importPaths', { paths: [path], collectionId });
  return { collectionId, path };
}

/** A library with just enough text to train on. */
export async function openLab(texts = NOTES) {
  const client = openClient();
  const rows = texts.map((text) => ({ text }));
  return { ...client, ...(await addRows(client, 'Notes', rows)) };
}

export const runWhen = (client: Client, { id }, isWanted = (run) => !isUnderWay(run)) =>
  client.until(async () => (await client.call('listRuns', {})).find((run) => run.id === id && isWanted(run)));

export const trainOn = async (client: Client, setup = tinySetup(), name?: string) =>
  runWhen(client, await client.call('startRun', { setup, name }));

export const textOf = ({ base64 }) => Buffer.from(base64, 'base64').toString();
