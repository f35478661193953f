import type { EngineEvent } from '#shared/contract';
import type { Limits } from '../../limits';
import type { Library } from '../../library/connection';
import type { Item, Outcome, Target, Task, Work, WorkKind } from '../messages';

export interface Tally {
  succeeded: number;
  duplicates: number;
  events: EngineEvent[];
}

/**
 * One kind of job. The engine and the workers both load it, so `run` imports heavy modules itself.
 * Options and bookmarks are stored as JSON.
 */
export interface Kind<T extends Target = Target, Options = unknown, Result = unknown, Bookmark = unknown> {
  /** For each outcome. Either may be Infinity. */
  limits: Limits;
  /** What a job of this many targets is called, where its caller has no better name. */
  label?(targets: T[]): string;
  /** In the transaction that queues the job. */
  begin?(library: Library, targets: T[], options: Options): void;
  /** In a worker, whose `library` can only be read. What it throws is the item's failure. */
  run(
    item: Item<T, Bookmark>,
    task: Task<Options>,
    library: Library,
  ): AsyncIterable<Outcome<Result, Bookmark>>;
  /** In the transaction that strikes off the results' items. */
  store(library: Library, results: Result[], collectionId: number | null): Tally;
  /** For targets that failed or were cancelled, and that no other job is waiting to work on. */
  abandon?(library: Library, targets: T[]): void;
  /**
   * A kind that has this is part of another feature, and is not among the jobs that users see. It is called in
   * each transaction that moves the job on, and gives the events to send in place of the job's own.
   */
  report?(library: Library, job: Work, options: Options): EngineEvent[];
  /** The job to queue when this one is done. */
  sequel?(options: Options): { kind: WorkKind; targets: Target[]; options: unknown };
}
