import { resolve } from 'node:path';
import type { Engine, EngineEvent } from '#shared/contract';
import { toFailure, type Failure } from '#shared/errors';
import { createRunner, type RunnerOptions } from '../jobs/runner';
import { openLibrary, toLibraryFailure } from '../library/database';
import { scrub } from '../library/trash';
import { dispatch } from './dispatch';
import { createHandlers } from './handlers';
import { createContext } from './handlers/context';
import { folderHandlers } from './handlers/storage';
import { watchOthers } from './watch';

export { restoreBackup } from '../library/backup';
export type { RunnerOptions };

export interface OpenEngine extends Engine {
  /** Unfinished jobs stay in the library, and the next engine continues them. */
  close(): Promise<void>;
}

const CLOSED: Failure = { code: 'engine-stopped', message: 'The library has been closed' };

/** Throws a PithError if the library cannot be opened. */
export function openEngine(directory: string, options: RunnerOptions = {}): OpenEngine {
  const library = openLibrary(resolve(directory));
  const listeners = new Set<(event: EngineEvent) => void>();
  // Deferred, so that a listener which calls the engine never finds it halfway through a change.
  const emit = (event: EngineEvent): void =>
    listeners.forEach((listener) => queueMicrotask(() => listener(event)));
  const runner = createRunner(library, emit, options);
  const handlers = createHandlers(createContext(library, runner, emit));
  const stopWatching = watchOthers(library, runner, emit);
  let closing: Promise<void> | undefined;
  try {
    // The last engine may have been stopped while it emptied the trash.
    if (options.resume !== false) scrub(library);
  } catch (error) {
    setImmediate(emit, { type: 'stalled', failure: toLibraryFailure(library, error) });
  }
  runner.refresh();

  return {
    async call(name, request) {
      if (closing) return { failure: CLOSED };
      return dispatch(handlers, name, request).catch((error: unknown) => ({
        failure: closing ? CLOSED : toLibraryFailure(library, error),
      }));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      stopWatching();
      return (closing ??= runner.close().finally(() => library.close()));
    },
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
