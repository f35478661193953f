/** The engine's hold on one worker process. */
import type { Failure } from '#shared/errors';
import { IDLE_SECONDS, startChild } from '../child';
import type { Limits } from '../limits';
import type { Report, Task } from './messages';

export interface WorkerHandle {
  /** Its task, holding the items that are not finished yet. */
  readonly task: Task | undefined;
  start(task: Task, limits: Limits): void;
  /** Ends the process at once. No listener is called afterwards. */
  kill(): Promise<void>;
}

export interface WorkerListeners {
  onReport(task: Task, report: Report): void;
  /** The process crashed, passed a limit or retired. The task's first item is the one it was on. */
  onEnd(task: Task | undefined, failure: Failure): void;
}

export function startWorker(script: string, { onReport, onEnd }: WorkerListeners): WorkerHandle {
  let task: Task | undefined;
  let seconds = 0;
  const child = startChild<Task, Report>(script, {
    onMessage(report) {
      if (!task) return;
      const reported = task;
      if (!report.bookmark)
        task = task.items.length > 1 ? { ...task, items: task.items.slice(1) } : undefined;
      child.allow(task ? seconds : IDLE_SECONDS);
      onReport(reported, report);
    },
    onEnd: (failure) => onEnd(task, failure),
  });

  return {
    get task() {
      return task;
    },
    start(next, limits) {
      [task, seconds] = [next, limits.seconds];
      child.send(next, limits);
    },
    kill: child.kill,
  };
}
