/** Comparing methods and models: on one document, on a collection, and by blind rating. */
import type { Failure } from './errors';
import type { Estimate, Evaluation, Rouge, Scored } from './evaluation';
import type { Length, Settings, Summary } from './summary';

/** The comparison's length replaces that of `settings`. */
export interface Contender {
  label: string;
  settings: Settings;
}

/** Measures that need no reference. Each is a share, from 0 to 1. */
export interface Intrinsic {
  /** Of the document's ten best key phrases, weighed by rank, those that the summary has. */
  coverage: number;
  /** Of the summary's content words, those that an earlier sentence of it already has. */
  redundancy: number;
  /** The summary's words over the document's. */
  compression: number;
  /** Of the word pairs in its sentences, those that the document lacks. */
  novelty: number;
}

/** One contender on one document. Its summary has no `graph`. */
export type Entry =
  | {
      summary: Summary;
      intrinsic: Intrinsic;
      /** Null if the document has no reference. */
      rouge: Rouge | null;
      /** Whether its model was trained on this document. */
      trainedOn: boolean;
    }
  | { failure: Failure };

export interface ComparisonRow extends Contender {
  /** Null until the comparison is done. A document that it failed on scores as an empty summary. */
  evaluation: Evaluation | null;
  /** The mean for one document, without loading the model. */
  milliseconds: number | null;
  failed: number;
}

/** Contenders scored against the references of a collection's documents. */
export interface Comparison {
  id: number;
  /** The collection's name when it began, or "Library". */
  name: string;
  collectionId: number | null;
  createdAt: number;
  state: 'queued' | 'running' | 'done';
  length: Length;
  /** Documents to score, and how many are finished. */
  total: number;
  finished: number;
  /** Documents with no reference, and those that a contending model was trained on. */
  leftOut: { unreferenced: number; trainedOn: number };
  /** Their `settings` are as they were given. */
  rows: ComparisonRow[];
}

export interface DocumentScore extends Scored {
  /** Null once the document is erased. */
  documentId: number | null;
  title: string;
  /** Lead's ROUGE-1 on the same document. */
  lead: number;
  failure: Failure | null;
}

export const CHOICES = ['left', 'right', 'tie'] as const;
export type Choice = (typeof CHOICES)[number];

export interface Standing extends Contender {
  wins: number;
  losses: number;
  ties: number;
  /** From 0 to 1, with a tie as half a win, and its 95% Wilson interval. Null before its first vote. */
  winRate: Estimate | null;
}

export interface Rating {
  id: number;
  name: string;
  collectionId: number | null;
  createdAt: number;
  length: Length;
  votes: number;
  /** Pairs that were passed over, as their summaries were the same or one could not be made. */
  skipped: number;
  /** Pairs not yet seen. */
  remaining: number;
  standings: Standing[];
}

/** Two summaries of one document, as sentences. Nothing in it says which contender made which. */
export interface BlindPair {
  pairId: number;
  documentId: number;
  left: string[];
  right: string[];
}
