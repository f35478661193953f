import { resolve } from 'node:path';
import type { Engine, EngineEvent } from '#shared/contract';
import { toFailure, type Failure } from '#shared/errors';
import { createErrands } from '../jobs/errands/errands';
import { createRunner, type RunnerOptions } from '../jobs/runner';
import { tidyRuns } from '../jobs/runs/ledger';
import { createTrainer } from '../jobs/runs/trainer';
import { openLibrary, toLibraryFailure } from '../library/database';
import { clearScratch } from '../library/folders';
import { createGate } from '../library/gate';
import { createPresence } from '../library/presence';
import { scrub } from '../library/trash';
import { dispatch } from './dispatch';
import { createHandlers } from './handlers';
import { createContext } from './handlers/context';
import { folderHandlers } from './handlers/storage';
import { watchOthers } from './watch';

export { restoreBackup } from '../library/backup';

export interface EngineOptions extends RunnerOptions {
  /** Whether to train the library's runs. Unset, it follows `resume`. */
  train?: boolean;
}

export interface OpenEngine extends Engine {
  /** Unfinished jobs and runs stay in the library, and the next engine continues them. */
  close(): Promise<void>;
}

const CLOSED: Failure = { code: 'engine-stopped', message: 'The library has been closed' };

/** Throws a PithError if the library cannot be opened. */
export function openEngine(directory: string, options: EngineOptions = {}): OpenEngine {
  const { resume = true, train = resume } = options;
  const library = openLibrary(resolve(directory));
  const listeners = new Set<(event: EngineEvent) => void>();
  function emit(event: EngineEvent): void {
    // Deferred, so that a listener which calls the engine never finds it halfway through a change.
    for (const listener of listeners) queueMicrotask(() => listener(event));
    setImmediate(tellIfBusy);
  }
  const base = { library, emit, presence: createPresence(library), gate: createGate(library) };
  const runner = createRunner(base, options);
  const trainer = createTrainer(base, { trains: train });
  const errands = createErrands(library);
  const handlers = createHandlers(createContext({ ...base, runner, trainer, errands }));
  let closing: Promise<void> | undefined;
  let busy = false;

  function tellIfBusy(): void {
    if (busy !== (runner.isBusy() || trainer.isBusy())) emit({ type: 'busy', busy: (busy = !busy) });
  }

  function refresh(): void {
    runner.refresh();
    trainer.refresh();
    setImmediate(tellIfBusy);
  }

  const stopWatching = watchOthers(base, refresh);
  try {
    if (resume) {
      // The last engine may have been stopped while it emptied the trash, or at any other moment.
      scrub(library);
      clearScratch(library);
      tidyRuns(library);
    }
  } catch (error) {
    setImmediate(emit, { type: 'stalled', failure: toLibraryFailure(library, error) });
  }
  refresh();

  async function close(): Promise<void> {
    stopWatching();
    try {
      await errands.close(CLOSED);
      // If the trash was being emptied, what waited for that is stored first.
      await new Promise<void>(base.gate.pass);
      await Promise.all([runner.close(), trainer.close()]);
    } finally {
      base.presence.leave();
      library.close();
    }
  }

  return {
    call: (name, request) =>
      base.gate
        .retry(async () => (closing ? { failure: CLOSED } : dispatch(handlers, name, request)))
        .catch((error: unknown) => ({ failure: closing ? CLOSED : toLibraryFailure(library, error) })),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close: () => (closing ??= close()),
  };
}

/** If the library cannot be opened, this engine's calls say why, except those that lead to another library. */
export function openEngineOrExplain(directory: string): OpenEngine {
  try {
    return openEngine(directory);
  } catch (refusal) {
    const handlers = folderHandlers(resolve(directory));
    return {
      async call(name, request) {
        if (!Object.hasOwn(handlers, name)) return { failure: toFailure(refusal) };
        return dispatch(handlers, name, request).catch((error: unknown) => ({ failure: toFailure(error) }));
      },
      subscribe: () => () => {},
      close: async () => {},
    };
  }
}
