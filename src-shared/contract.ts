/** The one contract between the engine and its three entrances: the window, `serve` and the command line. */
import type { z } from 'zod';
import { collectionCalls } from './calls/collections';
import { comparisonCalls } from './calls/comparisons';
import { documentCalls, type scope, type selection, type sort } from './calls/documents';
import { exportCalls } from './calls/exports';
import { fileCalls } from './calls/files';
import { importCalls } from './calls/imports';
import { jobCalls } from './calls/jobs';
import { languageCalls } from './calls/languages';
import { modelCalls } from './calls/models';
import { runCalls } from './calls/runs';
import { storageCalls } from './calls/storage';
import type { Comparison } from './comparisons';
import type { Failure } from './errors';
import type { Imported, Job } from './library';
import type { Run } from './runs';

export const calls = {
  ...collectionCalls,
  ...comparisonCalls,
  ...documentCalls,
  ...exportCalls,
  ...fileCalls,
  ...importCalls,
  ...jobCalls,
  ...languageCalls,
  ...modelCalls,
  ...runCalls,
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
  /** A run is new or has changed. While it trains, this comes a few times a second: fetch its new metrics then. */
  | { type: 'run'; run: Run }
  | { type: 'comparison'; comparison: Comparison }
  /** Something in this list was added, removed or changed, in a way that no other event tells: list it again. */
  | { type: 'changed'; list: 'models' | 'runs' | 'comparisons' | 'ratings' | 'languages' }
  /** Whether this engine has work in hand, for which the machine should stay awake. At `ready` it has none. */
  | { type: 'busy'; busy: boolean }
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
