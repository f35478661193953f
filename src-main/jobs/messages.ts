/** What the engine and its workers say to each other. Workers compute and read; only the engine writes. */
import type { Failure } from '#shared/errors';
import type { Job, JobKind } from '#shared/library';

/** The kinds that users see as jobs, and those that report to a feature of their own. */
export type WorkKind = JobKind | 'score' | 'evaluate' | 'reindex';
export type Work = Omit<Job, 'kind'> & { kind: WorkKind };

/** What an item works on, such as a path. A number is a document's id. */
export type Target = string | number;

export interface Item<T extends Target = Target, Bookmark = unknown> {
  id: number;
  target: T;
  /** That of the item's last stored outcome, if it was interrupted. */
  bookmark: Bookmark | null;
}

/** Some items of one job, which a worker takes in order. */
export interface Task<Options = unknown> {
  jobId: number;
  kind: WorkKind;
  directory: string;
  collectionId: number | null;
  options: Options;
  items: Item[];
}

/** What came of an item or, with a bookmark, of a part of it. An item's last outcome has no bookmark. */
export interface Outcome<Result = unknown, Bookmark = unknown> {
  result?: Result;
  /** A failure without a name is called after the item's target. */
  failures?: (Failure & { name?: string })[];
  bookmark?: Bookmark;
  /** Roughly how much text the result holds. Large results are stored sooner. */
  characters?: number;
}

export interface Report extends Outcome {
  itemId: number;
}
