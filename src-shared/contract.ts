/** The one contract between the engine and its three entrances: the window, `serve` and the command line. */
import type { z } from 'zod';
import { collectionCalls } from './calls/collections';
import { documentCalls, type scope, type selection, type sort } from './calls/documents';
import { exportCalls } from './calls/exports';
import { importCalls } from './calls/imports';
import { jobCalls } from './calls/jobs';
import { storageCalls } from './calls/storage';
import type { Failure } from './errors';
import type { Imported, Job } from './library';

export const calls = {
  ...collectionCalls,
  ...documentCalls,
  ...exportCalls,
  ...importCalls,
  ...jobCalls,
  ...storageCalls,
};

export type Scope = z.infer<typeof scope>;
export type Sort = z.infer<typeof sort>;
export type Selection = z.infer<typeof selection>;
export type Call = keyof typeof calls;
export type Request<C extends Call> = z.infer<(typeof calls)[C]['request']>;
export type Results = { [C in Call]: Required<(typeof calls)[C]>['result'] };
export type Reply<C extends Call = Call> = { result: Results[C] } | { failure: Failure };

export type EngineEvent =
  /** The engine is listening, for the first time or again: whatever a view holds may be stale. */
  | { type: 'ready' }
  | { type: 'job'; job: Job }
  /** Documents, tags or collections were added, removed or changed. */
  | { type: 'library'; imported?: Imported[] }
  | { type: 'summarized'; documentIds: number[] }
  /** Jobs cannot store their results, as when the disk is full. They are tried again shortly. */
  | { type: 'stalled'; failure: Failure };

/** An engine as an entrance holds it, whether in this process or across a channel. It never rejects. */
export interface Engine {
  call<C extends Call>(name: C, request: Request<C>): Promise<Reply<C>>;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: EngineEvent) => void): () => void;
}

/** The JSON messages between the desktop shell and its engine process. */
export interface CallMessage {
  id: number;
  name: Call;
  request: unknown;
}
export type EngineMessage = { id: number; reply: Reply } | { event: EngineEvent };
