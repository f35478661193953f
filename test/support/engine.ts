import type { Call, EngineEvent, Request, Results, Scope } from '#shared/contract';
import { PithError } from '#shared/errors';
import { isActive, type Job } from '#shared/library';
import { openEngine, type EngineOptions } from '../../src-main/engine/engine';

type JobCall = { [C in Call]: Results[C] extends Job ? C : never }[Call];
export type Client = ReturnType<typeof connect>;

/** An engine whose calls throw their failures. */
export function connect(directory: string, options?: EngineOptions) {
  const engine = openEngine(directory, options);

  async function call<C extends Call>(name: C, request: Request<C>): Promise<Results[C]> {
    const reply = await engine.call(name, request);
    if ('failure' in reply) throw new PithError(reply.failure.code, reply.failure.message);
    return reply.result;
  }

  function nextEvent(isWanted: (event: EngineEvent) => unknown): Promise<EngineEvent> {
    return new Promise((resolve) => {
      const stop = engine.subscribe((event) => isWanted(event) && (stop(), resolve(event)));
    });
  }

  /** Reads again after each event, until `read` gives something. */
  async function until<T>(read: () => Promise<T | false | undefined>): Promise<T> {
    for (;;) {
      const changed = nextEvent(() => true);
      const found = await read();
      if (found) return found;
      await changed;
    }
  }

  const finish = ({ id }: { id: number }): Promise<Job> =>
    until(async () => (await call('listJobs', {})).find((job) => job.id === id && !isActive(job)));

  const rows = async (scope: Scope = {}) =>
    (await call('listDocuments', { scope, offset: 0, limit: 1000 })).rows;

  return {
    directory,
    call,
    nextEvent,
    until,
    finish,
    rows,
    close: engine.close,
    run: async <C extends JobCall>(name: C, request: Request<C>) =>
      finish((await call(name, request)) as Job),
    add: async (title: string, text: string) => (await call('importText', { title, text })).id,
    titles: async (scope: Scope = {}) => (await rows(scope)).map(({ title }) => title),
  };
}
