/** Worker processes that start as they are needed, and are replaced if they crash or pass a limit. */
import { PithError, toFailure, type Failure } from '#shared/errors';
import { IDLE_SECONDS, sendToParent, startChild, workForParent, type Child } from './child';
import type { Limits } from './limits';

export interface Pool<Order, Shared = never> {
  /** `shared` is sent to each worker once, so it must not change afterwards. */
  run<Output>(order: Order, terms: { limits: Limits; shared?: Shared }): Promise<Output>;
  /** Work that is not finished fails with `failure`, or without one, never settles. */
  close(failure?: Failure): Promise<void>;
}

interface Message<Order, Shared> {
  order: Order;
  shared?: Shared;
}

type Answer = { output: unknown } | { failure: Failure };

export function createPool<Order, Shared = never>(script: string, size: number): Pool<Order, Shared> {
  type Work = Message<Order, Shared> & { limits: Limits; settle(answer: Answer): void };
  type Worker = { child: Child<Message<Order, Shared>>; work?: Work; shared?: Shared };
  const workers = new Set<Worker>();
  const waiting: Work[] = [];
  let closed: { failure?: Failure } | undefined;

  function finish(worker: Worker, answer: Answer): void {
    worker.work?.settle(answer);
    worker.work = undefined;
    dispatch();
  }

  function addWorker(): Worker {
    const worker: Worker = {
      child: startChild(script, {
        onMessage(answer: Answer) {
          worker.child.allow(IDLE_SECONDS);
          finish(worker, answer);
        },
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
    const failure = closed?.failure;
    if (failure) for (const work of waiting.splice(0)) work.settle({ failure });
    while (waiting.length > 0 && !closed) {
      const worker =
        [...workers].find(({ work }) => !work) ?? (workers.size < size ? addWorker() : undefined);
      if (!worker) return;
      const { order, shared, limits } = (worker.work = waiting.shift()!);
      worker.child.send({ order, shared: shared === worker.shared ? undefined : shared }, limits);
      worker.shared = shared ?? worker.shared;
    }
  }

  return {
    run: (order, terms) =>
      new Promise((resolve, reject) => {
        const settle = (answer: Answer): void =>
          'output' in answer
            ? resolve(answer.output as never)
            : reject(new PithError(answer.failure.code, answer.failure.message));
        waiting.push({ order, ...terms, settle });
        dispatch();
      }),
    async close(failure) {
      closed = { failure };
      await Promise.all([...workers].map(({ child }) => child.kill()));
      waiting.push(...[...workers].flatMap(({ work }) => work ?? []));
      dispatch();
    },
  };
}

/** Makes this process one of a pool's workers. `shared` is the last that was sent. */
export function workInPool<Order, Shared = never>(
  handle: (order: Order, shared?: Shared) => Promise<unknown>,
): void {
  let known: Shared | undefined;
  workForParent<Message<Order, Shared>>(async ({ order, shared = known }) => {
    const answer: Answer = await handle(order, (known = shared)).then(
      (output) => ({ output }),
      (error: unknown) => ({ failure: toFailure(error) }),
    );
    await sendToParent(answer);
  });
}
