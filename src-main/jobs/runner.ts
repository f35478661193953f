/** Hands one engine's jobs to its workers, and stores what they report in batches. */
import { availableParallelism } from 'node:os';
import type { EngineEvent } from '#shared/contract';
import type { Failure } from '#shared/errors';
import type { Job } from '#shared/library';
import { toLibraryFailure, type Library } from '../library/database';
import { announce, type Presence } from '../library/presence';
import { packagePath } from '../paths';
import type { Report, Task } from './messages';
import { adoptJobs, createJob, getJob, nameOf, nextTask, ownJobs, storeReports, type NewJob } from './queue';
import { startWorker, type WorkerHandle, type WorkerOptions } from './worker-handle';

const TIME_LIMIT_MS = { import: 120_000, summarize: 600_000 };
const MAX_TASK_ITEMS = 16;
/** Reports wait this long, or until they hold this much text, to share a transaction and a progress event. */
const STORE_EVERY_MS = 250;
const STORE_CHARACTERS = 1_000_000;
const RETRY_AFTER_MS = 10_000;

export interface RunnerOptions extends Partial<Pick<WorkerOptions, 'script' | 'timeLimitMs'>> {
  /** One a core, by default. */
  workers?: number;
  /** Whether to continue jobs that other engines left unfinished. A short command should not. */
  resume?: boolean;
}

export interface Runner {
  /** Call it in a transaction, and `refresh` after. */
  add(job: NewJob): Job;
  /** Catches up with the jobs table: stops cancelled work, adopts abandoned work and starts what is waiting. */
  refresh(): void;
  /** Stores what is finished and leaves the rest for the next engine. */
  close(): Promise<void>;
}

export function createRunner(
  library: Library,
  emit: (event: EngineEvent) => void,
  options: RunnerOptions,
): Runner {
  const { workers: cores = availableParallelism(), resume = true } = options;
  const { script = packagePath('out/node/worker.js'), timeLimitMs = TIME_LIMIT_MS } = options;
  const workers = new Set<WorkerHandle>();
  const unstored = new Map<number, Report[]>();
  const crashedOnce = new Set<number>();
  let unstoredCharacters = 0;
  let storeTimer: NodeJS.Timeout | undefined;
  let pausedUntil = 0;
  let presence: Presence | undefined;

  const owner = (): string => (presence ??= announce(library)).name;

  /** If the library cannot be written, work in hand is dropped: its items are still in the queue. */
  function guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      void stopWorkers(() => true);
      unstored.clear();
      pausedUntil = Date.now() + RETRY_AFTER_MS;
      emit({ type: 'stalled', failure: toLibraryFailure(library, error) });
    }
  }

  function stopWorkers(chosen: (worker: WorkerHandle) => boolean): Promise<unknown> {
    const stopped = [...workers].filter(chosen);
    for (const worker of stopped) workers.delete(worker);
    return Promise.all(stopped.map((worker) => worker.kill()));
  }

  function store(): void {
    clearTimeout(storeTimer);
    [storeTimer, unstoredCharacters] = [undefined, 0];
    for (const [jobId, reports] of unstored) {
      const stored = library.write(() => storeReports(library, { jobId, owner: owner(), reports }));
      unstored.delete(jobId);
      if (!stored) continue;
      if (stored.imported) emit({ type: 'library' });
      if (stored.summarized.length > 0) emit({ type: 'summarized', documentIds: stored.summarized });
      emit({ type: 'job', job: stored.job });
    }
  }

  function collect(jobId: number, report: Report): void {
    if (!unstored.has(jobId)) unstored.set(jobId, []);
    unstored.get(jobId)!.push(report);
    for (const { body } of report.documents ?? []) unstoredCharacters += body.length;
    storeTimer ??= setTimeout(() => guard(store), STORE_EVERY_MS);
  }

  function onReport({ jobId, items }: Task, report: Report): void {
    collect(jobId, report);
    if (items.length === 1 && !report.bookmark) dispatch();
    const jobIsIdle = ![...workers].some(({ task }) => task?.jobId === jobId);
    if (jobIsIdle || unstoredCharacters >= STORE_CHARACTERS) store();
  }

  /** A crash may be no fault of the item, so the item gets a second try. */
  function onEnd(task: Task | undefined, failure: Failure): void {
    if (!task) return;
    const [item] = task.items;
    if (failure.code === 'timed-out' || crashedOnce.delete(item.id)) {
      collect(task.jobId, { itemId: item.id, failures: [{ name: nameOf(library, item), ...failure }] });
    } else {
      crashedOnce.add(item.id);
    }
    store();
    dispatch();
  }

  function addWorker(): WorkerHandle {
    const worker = startWorker({
      script,
      timeLimitMs,
      onReport: (task, report) => guard(() => onReport(task, report)),
      onEnd(task, failure) {
        workers.delete(worker);
        guard(() => onEnd(task, failure));
      },
    });
    workers.add(worker);
    return worker;
  }

  function itemsInHand(): Set<number> {
    const working = [...workers].flatMap(({ task }) => task?.items.map(({ id }) => id) ?? []);
    return new Set([...working, ...[...unstored.values()].flat().map(({ itemId }) => itemId)]);
  }

  function dispatch(): void {
    if (!presence || Date.now() < pausedUntil) return;
    for (const job of ownJobs(library, presence.name)) {
      // Somebody is waiting for a job of one item, so it may have a worker beyond the cores.
      const allowed = job.total === 1 && job.kind === 'summarize' ? cores + 1 : cores;
      // Tasks shrink toward a job's end, so that its workers finish together.
      const limit = Math.min(MAX_TASK_ITEMS, Math.ceil((job.total - job.finished) / (4 * cores)));
      while ([...workers].filter(({ task }) => task).length < allowed) {
        const task = nextTask(library, { job, limit, inHand: itemsInHand() });
        if (!task) break;
        ([...workers].find((worker) => !worker.task) ?? addWorker()).start(task);
      }
      const now = job.state === 'queued' ? getJob(library, job.id) : job;
      if (now.state !== job.state) emit({ type: 'job', job: now });
    }
  }

  return {
    add: (job) => createJob(library, owner(), job),
    refresh: () =>
      guard(() => {
        if (resume) adoptJobs(library, owner);
        const active = new Set(presence ? ownJobs(library, presence.name).map(({ id }) => id) : []);
        void stopWorkers(({ task }) => task !== undefined && !active.has(task.jobId));
        dispatch();
      }),
    async close() {
      pausedUntil = Infinity;
      const stopped = stopWorkers(() => true);
      guard(store);
      presence?.leave();
      await stopped;
    },
  };
}
