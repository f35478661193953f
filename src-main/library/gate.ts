/**
 * Lets a worker have the database for a long write while the engine goes on reading. Waiting for SQLite's lock
 * would stop the engine's only thread, so its own writes wait here instead.
 */
import type { Library } from './connection';
import { BUSY_TIMEOUT_MS, isBusy } from './database';

export interface Gate {
  /** Closes the gate until `work` has ended. */
  lend<T>(work: () => Promise<T>): Promise<T>;
  /** Runs `work` now, or when the gate opens. */
  pass(work: () => void): void;
  /** Runs `work` now, and again when the gate opens if it needed to write. */
  retry<T>(work: () => Promise<T>): Promise<T>;
}

export function createGate({ database }: Library): Gate {
  let waiting: (() => void)[] | undefined;
  const pass: Gate['pass'] = (work) => (waiting ? void waiting.push(work) : work());

  async function retry<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!waiting || !isBusy(error)) throw error;
      await new Promise<void>(pass);
      return retry(work);
    }
  }

  async function lend<T>(work: () => Promise<T>): Promise<T> {
    while (waiting) await new Promise<void>(pass);
    const held: (() => void)[] = (waiting = []);
    database.pragma('busy_timeout = 0');
    try {
      return await work();
    } finally {
      waiting = undefined;
      if (database.open) {
        database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
        held.forEach(pass);
      }
    }
  }

  return { lend, pass, retry };
}
