/** What the engine and its workers say to each other. Workers compute and read; only the engine writes. */
import type { Job, JobFailure } from '#shared/library';
import type { Settings, Summary } from '#shared/summary';
import type { PreparedDocument } from '../library/prepare';

/** How many of a file's rows are stored. It holds only while the file is unchanged. */
export interface Bookmark {
  rows: number;
  modifiedAt: number;
}

export interface Item {
  id: number;
  /** A path to import, or the id of a document to summarize. */
  target: string | number;
  bookmark: Bookmark | null;
}

/** Some items of one job, which a worker takes in order. */
export interface Task {
  jobId: number;
  kind: Job['kind'];
  directory: string;
  collectionId: number | null;
  options: { field?: string };
  items: Item[];
}

/** The outcome of an item, or with a bookmark, of a part of it. */
export interface Report {
  itemId: number;
  bookmark?: Bookmark;
  documents?: PreparedDocument[];
  summarized?: { documentId: number; settings: Settings; summary: Summary };
  failures?: JobFailure[];
}
