/** Worker processes that start as they are needed, and are replaced if they crash or pass a limit. */
import { PithError } from '#shared/errors';
import { startChild, type Child } from '../../child';
import type { Limits } from '../../limits';
import { packagePath } from '../../paths';
import type { Answer, Input, Order, Output, Step, TermCounts } from './steps';

export interface Pool {
  /** `counts` is sent to each worker once, so it must not change afterwards. */
  run<S extends Step>(
    step: S,
    input: Input<S>,
    terms: { limits: Limits; counts?: TermCounts },
  ): Promise<Output<S>>;
  /** Work that is not finished never settles. */
  close(): Promise<void>;
}

interface Work extends Order {
  limits: Limits;
  settle(answer: Answer): void;
}

interface Worker {
  child: Child<Order>;
  work?: Work;
  counts?: TermCounts;
}

export function createPool(size: number): Pool {
  const workers = new Set<Worker>();
  const waiting: Work[] = [];
  let closed = false;

  function finish(worker: Worker, answer: Answer): void {
    worker.child.allow();
    worker.work?.settle(answer);
    worker.work = undefined;
    dispatch();
  }

  function addWorker(): Worker {
    const worker: Worker = {
      child: startChild<Order, Answer>(packagePath('out/node/batch-worker.js'), {
        onMessage: (answer) => finish(worker, answer),
        onEnd(failure) {
          workers.delete(worker);
          finish(worker, { failure });
        },
      }),
    };
    workers.add(worker);
    return worker;
  }

  function dispatch(): void {
    while (waiting.length > 0 && !closed) {
      const worker =
        [...workers].find(({ work }) => !work) ?? (workers.size < size ? addWorker() : undefined);
      if (!worker) return;
      const { step, input, counts, limits } = (worker.work = waiting.shift()!);
      worker.child.send({ step, input, counts: counts === worker.counts ? undefined : counts }, limits);
      worker.counts = counts ?? worker.counts;
    }
  }

  return {
    run: (step, input, terms) =>
      new Promise((resolve, reject) => {
        const settle = (answer: Answer): void =>
          'output' in answer
            ? resolve(answer.output as never)
            : reject(new PithError(answer.failure.code, answer.failure.message));
        waiting.push({ step, input, ...terms, settle });
        dispatch();
      }),
    async close() {
      closed = true;
      await Promise.all([...workers].map(({ child }) => child.kill()));
    },
  };
}
