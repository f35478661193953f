import type { Failure } from '#shared/errors';
import type { Outline } from '#shared/outline';

export interface InputDocument {
  /** The row's own `id` if it has one, else `source`. */
  id: string | number;
  title: string;
  body: string;
  outline: Outline;
  /** The path as it was given, followed by `:` and the row's number in a file of many documents. */
  source: string;
  /** From a row: what a good summary of the body would say. */
  reference: string | null;
  /** A row's `credit`: its author and licence. */
  credit: string | null;
}

/** Its message gives the cause alone; `name` is the file or row. */
export interface ReadFailure extends Failure {
  name: string;
}

export type ReadResult = { document: InputDocument } | { failure: ReadFailure };

/** One row of a file of many documents, or why it could not be parsed. Numbers start at 1. */
export type Row = { number: number } & ({ fields: Record<string, unknown> } | { problem: string });

/** A file of one document. */
export interface Text {
  body: string;
  title?: string;
  outline?: Outline;
}
