import { resolve } from 'node:path';
import {
  calls,
  type Call,
  type Engine,
  type EngineEvent,
  type Reply,
  type Request,
  type Results,
} from '#shared/contract';
import { PithError } from '#shared/errors';
import { createRunner, type RunnerOptions } from '../jobs/runner';
import { openLibrary, toLibraryFailure } from '../library/database';
import { scrub } from '../library/trash';
import { createHandlers } from './handlers';
import { createContext } from './handlers/context';
import { watchOthers } from './watch';

export { restoreBackup } from '../library/backup';
export type { RunnerOptions };

export interface OpenEngine extends Engine {
  /** Unfinished jobs stay in the library, and the next engine continues them. */
  close(): Promise<void>;
}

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
    async call<C extends Call>(name: C, request: Request<C>): Promise<Reply<C>> {
      try {
        if (!closing)
          return {
            result: ((await handlers[checkName(name)](validate(name, request))) ?? null) as Results[C],
          };
      } catch (error) {
        if (!closing) return { failure: toLibraryFailure(library, error) };
      }
      return { failure: { code: 'engine-stopped', message: 'The library has been closed' } };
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

function checkName<C extends Call>(name: C): C {
  if (!Object.hasOwn(calls, name)) throw new PithError('invalid-request', `There is no call "${name}"`);
  return name;
}

function validate<C extends Call>(name: C, request: unknown): Request<C> {
  const { data, error } = calls[name].request.safeParse(request);
  if (!error) return data as Request<C>;
  const problems = error.issues.map(({ path, message }) => `${path.join('.') || 'request'}: ${message}`);
  throw new PithError('invalid-request', `Invalid ${name}. ${problems.slice(0, 3).join('; ')}`);
}
