/** A command's use of an engine. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Call, Engine, Request, Results } from '#shared/contract';
import { PithError } from '#shared/errors';
import { isActive, type Job } from '#shared/library';
import { openEngine, type EngineOptions } from '../../engine/engine';
import { startingLibrary } from '../../host/recent';
import { fail, showProgress } from '../output';

export interface LibraryFlags {
  library?: string;
  json?: boolean;
}

export interface Session extends Pick<Engine, 'subscribe'> {
  /** Throws the call's failure. */
  call<C extends Call>(name: C, request: Request<C>): Promise<Results[C]>;
  /** Shows a job's progress until it ends, and reports its failures. Ctrl+C cancels it. */
  finish(job: Job): Promise<Job>;
  /** Asks after each event. */
  until(isDone: () => Promise<boolean>): Promise<void>;
}

export const directoryOf = ({ library }: LibraryFlags): string =>
  library ? resolve(library) : startingLibrary();

export async function withLibrary(
  flags: LibraryFlags,
  work: (session: Session) => Promise<void>,
  { create = false, ...options }: EngineOptions & { create?: boolean } = {},
): Promise<void> {
  const directory = directoryOf(flags);
  if (flags.library && !create && !existsSync(directory)) {
    throw new PithError('missing-file', `There is no library in ${directory}: no such folder`);
  }
  const engine = openEngine(directory, { resume: false, ...options });
  try {
    await work(startSession(engine));
  } finally {
    await engine.close();
  }
}

function startSession(engine: Engine): Session {
  const latest = new Map<number, Job>();
  let stall: PithError | undefined;
  let wake = (): void => {};
  engine.subscribe((event) => {
    if (event.type === 'job') latest.set(event.job.id, event.job);
    if (event.type === 'stalled') stall = new PithError(event.failure.code, event.failure.message);
    wake();
  });

  const call: Session['call'] = async (name, request) => {
    const reply = await engine.call(name, request);
    if ('failure' in reply) throw new PithError(reply.failure.code, reply.failure.message);
    return reply.result;
  };

  async function finish(started: Job): Promise<Job> {
    const { id } = started;
    const cancel = (): void => void engine.call('cancelJob', { id });
    process.once('SIGINT', cancel);
    let job: Job;
    while (isActive((job = latest.get(id) ?? started))) {
      if (stall) throw stall;
      showProgress(
        `${job.kind}: ${job.finished} of ${job.total}, ${job.succeeded + job.duplicates} documents`,
      );
      await new Promise<void>((resolve) => (wake = resolve));
    }
    process.off('SIGINT', cancel);
    if (job.failed > 0)
      for (const { name, message } of await call('listJobFailures', { id })) fail(message, name);
    if (job.state === 'cancelled')
      throw new PithError('engine-stopped', 'Cancelled. What was finished is kept');
    return job;
  }

  async function until(isDone: () => Promise<boolean>): Promise<void> {
    for (;;) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      if (await isDone()) return;
      if (stall) throw stall;
      await changed;
    }
  }

  return { call, finish, until, subscribe: engine.subscribe };
}
