/** Work that a caller waits for, and that would hold up the engine. A worker does it; nothing is queued on disk. */
import { PithError, type Failure } from '#shared/errors';
import { OPEN_LIMITS, SUMMARIZING_LIMITS, type Limits } from '../../limits';
import { packagePath } from '../../paths';
import { createPool, type Pool } from '../../pool';
import type { Library } from '../../library/connection';

/** Each function of these modules is an errand. It takes the library, which it can only read, and one input. */
export const MODULES = {
  comparing: () => import('./comparing'),
  files: () => import('./files'),
  text: () => import('./text'),
  training: () => import('./training'),
};

type Modules = { [M in keyof typeof MODULES]: Awaited<ReturnType<(typeof MODULES)[M]>> };
type Input<F> = F extends (library: Library, input: infer I) => unknown ? I : never;
type Output<F> = F extends (...args: never[]) => infer O ? Awaited<O> : never;

export interface Order {
  directory: string;
  module: keyof Modules;
  name: string;
  input: unknown;
}

export type Ask = <M extends keyof Modules, N extends keyof Modules[M] & string>(
  module: M,
  name: N,
  input: Input<Modules[M][N]>,
) => Promise<Output<Modules[M][N]>>;

export interface Errands {
  /** For short work, in workers that keep their models loaded. */
  ask: Ask;
  /** For long or large work: a process of its own, with no limits. A later one with the same `topic` ends it. */
  alone(topic?: string): Ask;
  close(failure: Failure): Promise<void>;
}

const SHARED_WORKERS = 2;

export function createErrands({ directory }: Library): Errands {
  const script = packagePath('out/node/errand-worker.js');
  const shared = createPool<Order>(script, SHARED_WORKERS);
  const own = new Map<Pool<Order>, string | undefined>();
  let closed: Failure | undefined;
  const through =
    (pool: Pool<Order>, limits: Limits): Ask =>
    (module, name, input) =>
      pool.run({ directory, module, name, input }, { limits });

  return {
    ask: through(shared, SUMMARIZING_LIMITS),
    alone: (topic) => async (module, name, input) => {
      if (closed) throw new PithError(closed.code, closed.message);
      for (const [earlier, other] of own) {
        if (topic && other === topic)
          void earlier.close({ code: 'superseded', message: `A newer ${topic} has taken its place` });
      }
      const pool = createPool<Order>(script, 1);
      own.set(pool, topic);
      try {
        return await through(pool, OPEN_LIMITS)(module, name, input);
      } finally {
        await pool.close();
        own.delete(pool);
      }
    },
    async close(failure) {
      closed = failure;
      await Promise.all([shared, ...own.keys()].map((pool) => pool.close(failure)));
    },
  };
}
