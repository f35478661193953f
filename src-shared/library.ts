/** The library's records, as the entrances see them. Times are milliseconds since 1970. */
import type { Failure } from './errors';
import type { Format } from './formats';
import type { Outline } from './outline';
import type { Settings, Span, Summary } from './summary';

export interface LibraryInfo {
  directory: string;
}

export interface BackupContents {
  documents: number;
  /** The files of its `models` folder. */
  files: number;
  /** The size of the backup. */
  bytes: number;
}

export interface Collection {
  id: number;
  name: string;
  documents: number;
}

/** Names of collections, or of tags, that differ only in letter case are the same. */
export function sameName(a: string, b: string): boolean {
  return a.trim().normalize().toLowerCase() === b.trim().normalize().toLowerCase();
}

export function compareNames(a: string, b: string): number {
  return a.localeCompare(b, undefined, { numeric: true });
}

/** A value to filter by, and how many documents have it. */
export interface Facet {
  name: string;
  documents: number;
}

/** Tags come by name, the others commonest first. */
export interface Facets {
  tags: Facet[];
  languages: Facet[];
  formats: Facet[];
}

export const SORT_KEYS = ['added', 'title', 'words'] as const;

export interface DocumentFacts {
  id: number;
  title: string;
  /** The file it came from (with the row, for a file of many documents); null for pasted text and samples. */
  source: string | null;
  /** Pasted text is `text`. */
  format: Format;
  language: string;
  words: number;
  tags: string[];
  addedAt: number;
  trashed: boolean;
}

export interface DocumentRow extends DocumentFacts {
  summarized: boolean;
  /** A short plain passage: around the match in a search, else the start of the summary or the body. */
  excerpt: string;
  excerptFrom: 'summary' | 'body';
  /** Where the excerpt spells the query. */
  matches: Span[];
}

export interface StoredSummary extends Summary {
  id: number;
  settings: Settings;
  createdAt: number;
}

export interface DocumentDetail extends DocumentFacts {
  body: string;
  /** `pageAt(outline, sentence.start)` is the page that a summary sentence cites. */
  outline: Outline;
  /** The original file on the engine's machine, where it was last imported from. Null for an upload. */
  path: string | null;
  /** What a good summary would say. */
  reference: string | null;
  /** The author and licence, for a sample document. */
  credit: string | null;
  collectionIds: number[];
  /** The method and length that this document remembers. */
  settings: Settings;
  /** The summary made with those settings, if there is one yet. */
  summary: StoredSummary | null;
}

export interface Exported {
  documents: number;
  /** Selected documents that were left out, as they have no summary yet. */
  unsummarized: number;
}

export type JobKind = 'import' | 'summarize';
export type JobState = 'queued' | 'running' | 'done' | 'cancelled';

export interface Job {
  id: number;
  kind: JobKind;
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

export function isActive({ state }: Job): boolean {
  return state === 'queued' || state === 'running';
}

/** A document that an import came upon. */
export interface Imported {
  id: number;
  title: string;
  /** Whether the library had it already. */
  duplicate: boolean;
}

export interface JobFailure extends Failure {
  /** The file, row or document title. */
  name: string;
}
