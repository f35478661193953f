/** The engine's hold on one worker process. */
import type { Failure } from '#shared/errors';
import { forkChild } from '../child';
import type { Report, Task } from './messages';

/** A worker with nothing to do gives its memory back after this long. */
const IDLE_MS = 300_000;

export interface WorkerHandle {
  /** Its task, holding the items that are not finished yet. */
  readonly task: Task | undefined;
  start(task: Task): void;
  /** Ends the process at once. No listener is called afterwards. */
  kill(): Promise<void>;
}

export interface WorkerOptions {
  script: string;
  /** How long an item, or a part of one, may take. */
  timeLimitMs: Record<Task['kind'], number>;
  onReport(task: Task, report: Report): void;
  /** The process crashed, ran out of time or retired. The task's first item is the one it was on. */
  onEnd(task: Task | undefined, failure: Failure): void;
}

export function startWorker({ script, timeLimitMs, onReport, onEnd }: WorkerOptions): WorkerHandle {
  const child = forkChild(script);
  const exited = new Promise<void>((resolve) =>
    child.once('exit', () => resolve()).on('error', () => resolve()),
  );
  let task: Task | undefined;
  let timer: NodeJS.Timeout | undefined;
  let ended = false;

  function kill(): Promise<void> {
    ended = true;
    clearTimeout(timer);
    child.kill('SIGKILL');
    return exited;
  }

  function end(failure: Failure): void {
    if (ended) return;
    void kill();
    onEnd(task, failure);
  }

  function restartTimer(): void {
    const limit = task ? timeLimitMs[task.kind] : IDLE_MS;
    clearTimeout(timer);
    timer = setTimeout(
      () => end({ code: 'timed-out', message: `It took more than ${limit / 1000} seconds` }),
      limit,
    );
  }

  void exited.then(() =>
    end({ code: 'internal', message: 'It crashed the worker, which may have run out of memory' }),
  );
  child.on('message', (report: Report) => {
    if (ended || !task) return;
    const reported = task;
    if (!report.bookmark) task = task.items.length > 1 ? { ...task, items: task.items.slice(1) } : undefined;
    restartTimer();
    onReport(reported, report);
  });

  return {
    get task() {
      return task;
    },
    start(next) {
      task = next;
      restartTimer();
      child.send(next);
    },
    kill,
  };
}
