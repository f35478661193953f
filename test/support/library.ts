import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { DEFAULT_SETTINGS, type Settings } from '#shared/summary';
import type { EngineOptions } from '../../src-main/engine/engine';
import { connect, type Client } from './engine';

export const LEAD: Settings = {
  ...DEFAULT_SETTINGS,
  method: 'lead',
  length: { unit: 'sentences', value: 1 },
};

/** A folder with these files, which lasts as long as the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pith-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** An engine that lasts as long as the test, by default on a new library. */
export function openClient(directory = join(folderWith(), 'library'), options?: EngineOptions): Client {
  const client = connect(directory, { workers: 1, ...options });
  onTestFinished(client.close);
  return client;
}

/** Looks into a library's database, behind the engine's back. */
export function inspect<T>(directory: string, look: (database: Database.Database) => T): T {
  const database = new Database(join(directory, 'library.sqlite'));
  try {
    return look(database);
  } finally {
    database.close();
  }
}

/** Every file under a folder, by its name there. */
export function contentsOf(folder: string): Record<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name))]));
}
