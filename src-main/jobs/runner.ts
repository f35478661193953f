/** Hands one engine's jobs to its workers, and stores what they report in batches. */
import type { Failure } from '#shared/errors';
import { defaultWorkers } from '../child';
import { toLibraryFailure } from '../library/database';
import type { Limits } from '../limits';
import { packagePath } from '../paths';
import type { Base } from './base';
import { adoptJobs, markRunning, nextTask, ownJobs, storeReports } from './ledger';
import type { Report, Task, Work, WorkKind } from './messages';
import { createJob, kindOf, type NewJob } from './queue';
import { startWorker, type WorkerHandle } from './worker-handle';

const MAX_TASK_ITEMS = 16;
/** Reports wait this long, or until they hold this much text, to share a transaction and a progress event. */
const STORE_EVERY_MS = 250;
const STORE_CHARACTERS = 1_000_000;
const RETRY_AFTER_MS = 10_000;

export interface RunnerOptions {
  /** In place of a kind's own. */
  limits?: Partial<Record<WorkKind, Limits>>;
  /** One a core, by default. */
  workers?: number;
  /** Whether to continue jobs that other engines left unfinished. A short command should not. */
  resume?: boolean;
}

export interface Runner {
  /** Call it in a transaction, and `refresh` after. It gives the job's id. */
  add(job: NewJob): number;
  isBusy(): boolean;
  /** Stores what is finished and drops what is in hand, which the next `refresh` begins again. */
  interrupt(): void;
  /** Catches up with the jobs table: stops cancelled work, adopts abandoned work and starts what is waiting. */
  refresh(): void;
  /** Stores what is finished and leaves the rest for the next engine. */
  close(): Promise<void>;
}

export function createRunner({ library, emit, presence, gate }: Base, options: RunnerOptions): Runner {
  const { workers: cores = defaultWorkers(), resume = true, limits } = options;
  const workers = new Set<WorkerHandle>();
  const unstored = new Map<number, Report[]>();
  const crashedOnce = new Set<number>();
  let unstoredCharacters = 0;
  let storeTimer: NodeJS.Timeout | undefined;
  let pausedUntil = 0;

  const owner = presence.name;
  const tasks = (): Task[] => [...workers].flatMap(({ task }) => task ?? []);

  /** If the library cannot be written, work in hand is dropped: its items are still in the queue. */
  function guard(work: () => void): void {
    gate.pass(() => attempt(work));
  }

  function attempt(work: () => void): void {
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
      const events = library.write(() => storeReports(library, { jobId, owner: owner(), reports }));
      unstored.delete(jobId);
      events.forEach(emit);
    }
  }

  function collect(jobId: number, report: Report): void {
    if (!unstored.has(jobId)) unstored.set(jobId, []);
    unstored.get(jobId)!.push(report);
    unstoredCharacters += report.characters ?? 0;
    storeTimer ??= setTimeout(() => guard(store), STORE_EVERY_MS);
  }

  function onReport({ jobId, items }: Task, report: Report): void {
    if (items.length === 1 && !report.bookmark) dispatch();
    if (unstoredCharacters >= STORE_CHARACTERS) store();
    if (tasks().some((task) => task.jobId === jobId)) return;
    // The job may have ended, and another may be waiting for that.
    store();
    dispatch();
  }

  /** A crash may be no fault of the item, so the item gets a second try. */
  function onEnd(task: Task | undefined, failure: Failure): void {
    if (!task) return;
    const [item] = task.items;
    if (failure.code === 'timed-out' || crashedOnce.delete(item.id)) {
      collect(task.jobId, { itemId: item.id, failures: [failure] });
    } else {
      crashedOnce.add(item.id);
    }
    guard(() => {
      store();
      dispatch();
    });
  }

  function addWorker(): WorkerHandle {
    const worker = startWorker(packagePath('out/node/worker.js'), {
      onReport(task, report) {
        collect(task.jobId, report);
        guard(() => onReport(task, report));
      },
      onEnd(task, failure) {
        workers.delete(worker);
        onEnd(task, failure);
      },
    });
    workers.add(worker);
    return worker;
  }

  function itemsInHand(): Set<number> {
    const working = tasks().flatMap(({ items }) => items.map(({ id }) => id));
    return new Set([...working, ...[...unstored.values()].flat().map(({ itemId }) => itemId)]);
  }

  /** Gives a job tasks until `allowed` workers are busy. */
  function feed(job: Work, allowed: number): void {
    const kind = kindOf(job.kind);
    // Tasks shrink toward a job's end, so that its workers finish together.
    const limit = Math.max(1, Math.min(MAX_TASK_ITEMS, Math.ceil((job.total - job.finished) / (4 * cores))));
    while (tasks().length < allowed) {
      const task = nextTask(library, { job, limit, inHand: itemsInHand() });
      if (!task) return;
      if (job.state === 'queued') markRunning(library, job.id, owner()).forEach(emit);
      ([...workers].find((worker) => !worker.task) ?? addWorker()).start(
        task,
        limits?.[job.kind] ?? kind.limits,
      );
    }
  }

  function dispatch(): void {
    if (!presence.isAnnounced() || Date.now() < pausedUntil) return;
    for (const job of ownJobs(library, owner()).sort(
      (a, b) => a.total - a.finished - (b.total - b.finished),
    )) {
      // Somebody is waiting for a job of one item, so it may have a worker beyond the cores.
      feed(job, cores + (job.total === 1 ? 1 : 0));
    }
  }

  return {
    add: (job) => createJob(library, owner(), job),
    isBusy: () => tasks().length > 0,
    interrupt() {
      store();
      void stopWorkers(({ task }) => task !== undefined);
    },
    refresh: () =>
      guard(() => {
        if (resume) adoptJobs(library, owner);
        const active = new Set(presence.isAnnounced() ? ownJobs(library, owner()).map(({ id }) => id) : []);
        void stopWorkers(({ task }) => task !== undefined && !active.has(task.jobId));
        dispatch();
      }),
    async close() {
      pausedUntil = Infinity;
      const stopped = stopWorkers(() => true);
      guard(store);
      await stopped;
    },
  };
}
