/** The library's records, as the entrances see them. Times are milliseconds since 1970. */
import type { Failure } from './errors';
import type { Settings, Summary } from './summary';

export interface Collection {
  id: number;
  name: string;
  documents: number;
}

/** No two collections have names that differ only in letter case. */
export function sameCollectionName(a: string, b: string): boolean {
  return a.trim().normalize().toLowerCase() === b.trim().normalize().toLowerCase();
}

export interface DocumentRow {
  id: number;
  title: string;
  /** The file it came from (with the row, for a file of many documents); null for pasted text. */
  source: string | null;
  language: string;
  words: number;
  addedAt: number;
  summarized: boolean;
  /** A short plain passage: around the match in a search, else the start of the summary or the body. */
  excerpt: string;
}

export interface StoredSummary extends Summary {
  id: number;
  settings: Settings;
  createdAt: number;
}

export interface DocumentDetail extends Omit<DocumentRow, 'excerpt' | 'summarized'> {
  body: string;
  /** The author and licence, for a sample document. */
  credit: string | null;
  collectionIds: number[];
  /** The method and length that this document remembers. */
  settings: Settings;
  /** The summary made with those settings, if there is one yet. */
  summary: StoredSummary | null;
}

export type JobState = 'queued' | 'running' | 'done' | 'cancelled';

export interface Job {
  id: number;
  kind: 'import' | 'summarize';
  /** What it works on, such as "reports" or "12 documents". */
  label: string;
  state: JobState;
  /** Files to import or documents to summarize, and how many of them are finished or have failed. */
  total: number;
  finished: number;
  /** Documents added or summarized, documents that the library already had, and failures. */
  succeeded: number;
  duplicates: number;
  failed: number;
  createdAt: number;
}

export interface JobFailure extends Failure {
  /** The file, row or document title. */
  name: string;
}
