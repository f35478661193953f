/** The one contract between the engine and its three entrances: the window, `serve` and the command line. */
import { z } from 'zod';
import type { Failure } from './errors';
import type { Collection, DocumentDetail, DocumentRow, Job, JobFailure } from './library';
import { settingsSchema } from './settings-schema';

const id = z.int().positive();
const name = z.string().trim().min(1).max(200);
const nothing = z.object({});

/** Which documents: those of a collection (else the whole library) that match a literal search, if any. */
const scope = z.object({ collectionId: id.optional(), query: z.string().max(1000).optional() });
const selection = z.union([z.object({ ids: z.array(id).min(1) }), z.object({ scope })]);

const importOptions = {
  collectionId: id.optional(),
  /** The column or key that holds the text, in files of one document a row. */
  field: z.string().min(1).optional(),
};

export const requests = {
  listCollections: nothing,
  createCollection: z.object({ name }),
  renameCollection: z.object({ id, name }),
  /** Its documents stay in the library. */
  deleteCollection: z.object({ id }),
  addToCollection: z.object({ collectionId: id, selection }),
  removeFromCollection: z.object({ collectionId: id, selection }),

  /** Best match first in a search, else newest first. */
  listDocuments: z.object({ scope, offset: z.int().nonnegative(), limit: z.int().min(1).max(1000) }),
  getDocument: z.object({ id }),
  deleteDocuments: z.object({ selection }),

  /** Files and folders on the engine's machine. */
  importPaths: z.object({ paths: z.array(z.string().min(1)).min(1), ...importOptions }),
  importText: z.object({ text: z.string(), title: name.optional(), collectionId: id.optional() }),
  importSamples: nothing,

  /**
   * Documents remember `settings`; without them, each is summarized with its own.
   * IDF comes from the collection, if one is given, else from the library.
   */
  summarize: z.object({ selection, settings: settingsSchema.optional(), collectionId: id.optional() }),

  listJobs: nothing,
  listJobFailures: z.object({ id }),
  cancelJob: z.object({ id }),
  clearFinishedJobs: nothing,
};

export interface Results {
  listCollections: { collections: Collection[]; documents: number };
  createCollection: Collection;
  renameCollection: null;
  deleteCollection: null;
  addToCollection: null;
  removeFromCollection: null;
  listDocuments: { total: number; rows: DocumentRow[] };
  getDocument: DocumentDetail;
  deleteDocuments: null;
  importPaths: Job;
  importText: { id: number; duplicate: boolean };
  importSamples: Job;
  summarize: Job;
  listJobs: Job[];
  listJobFailures: JobFailure[];
  cancelJob: null;
  clearFinishedJobs: null;
}

export type Scope = z.infer<typeof scope>;
export type Selection = z.infer<typeof selection>;
export type Call = keyof typeof requests;
export type Request<C extends Call> = z.infer<(typeof requests)[C]>;
export type Reply<C extends Call = Call> = { result: Results[C] } | { failure: Failure };

export type EngineEvent =
  /** The engine is listening, for the first time or again: whatever a view holds may be stale. */
  | { type: 'ready' }
  | { type: 'job'; job: Job }
  /** Documents or collections were added, removed or changed. */
  | { type: 'library' }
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
