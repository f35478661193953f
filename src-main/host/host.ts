/** What the window and `serve` both put behind their views: an engine, on a library that can be swapped. */
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { answerWith, unwrap, type Host, type LibraryChoice } from '#shared/bridge';
import type { Engine, EngineEvent } from '#shared/contract';
import { PithError, type Failure } from '#shared/errors';
import { holdsLibrary, recentLibraries, rememberLibraries } from './recent';
import { superviseEngine, type EngineCommand } from './supervisor';

export interface RunningHost extends Host {
  /** Resolves once the engine has closed its library. */
  stop(): Promise<void>;
}

export function startHost(command: EngineCommand): RunningHost {
  const listeners = new Set<(event: EngineEvent) => void>();
  const emit = (event: EngineEvent): void => listeners.forEach((listener) => listener(event));
  let current = command.library;
  let engine = superviseEngine(command);
  let unsubscribe = engine.subscribe(emit);

  /** The open library stays open unless the new one works. */
  async function swap(library: string): Promise<void> {
    const next = superviseEngine({ ...command, library });
    const failure = await libraryFailure(next);
    if (failure) {
      await next.stop();
      throw new PithError(failure.code, failure.message);
    }
    unsubscribe();
    void engine.stop();
    if (library !== current) rememberLibraries(library, current);
    [current, engine, unsubscribe] = [library, next, next.subscribe(emit)];
    emit({ type: 'ready' });
  }

  async function check({ directory, create }: LibraryChoice): Promise<string> {
    if (!isAbsolute(directory)) throw new PithError('invalid-request', `Give the full path of ${directory}.`);
    const library = resolve(directory);
    if (create && (await readdir(library).catch(() => [])).length > 0) {
      throw new PithError(
        'name-taken',
        `${library} is not empty. A new library needs a new or empty folder.`,
      );
    }
    if (!create && library !== current && !holdsLibrary(library)) {
      throw new PithError('missing-file', `There is no library in ${library}.`);
    }
    return library;
  }

  return {
    call: (name, request) => engine.call(name, request),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    listLibraries: async () => ({
      result: { current, others: recentLibraries().filter((other) => other !== current), home: homedir() },
    }),
    openLibrary: (choice) => answerWith(check(choice).then(swap)),
    stop: () => engine.stop(),
  };
}

/** Why the engine's library cannot be used, if it cannot. Any call that reads it would tell. */
export async function libraryFailure(engine: Engine): Promise<Failure | undefined> {
  const reply = await engine.call('listJobs', {});
  return 'failure' in reply ? reply.failure : undefined;
}

/** The path of the file that a document came from. Views name documents, so they can reach no other file. */
export async function findOriginal(host: Host, id: number): Promise<string> {
  const { path } = unwrap(await host.call('getDocument', { id }));
  if (path && existsSync(path)) return path;
  throw new PithError(
    'missing-file',
    path ? `The original is no longer at ${path}.` : 'Pith keeps no original of an upload or of pasted text.',
  );
}
