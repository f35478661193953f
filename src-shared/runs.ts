/** Training runs: what starts one, and what it reports. */
import { z } from 'zod';
import { id, path } from './calls/call';
import type { Failure } from './errors';
import { languageSchema } from './language';
import { scheduleSchema, type CorpusSize } from './schedule';
import { DEVICES, type Device } from './summary';

const common = { seed: z.int().nonnegative(), device: z.enum(DEVICES) };
const corpus = {
  /** With none, the whole library. */
  collectionIds: z.array(id).max(1000),
  /** Trains on this share of their documents. A smaller share is always part of a larger one. */
  share: z.number().positive().max(1).optional(),
};

export const unitsSetupSchema = z.object({
  kind: z.literal('semantic-units'),
  ...common,
  ...corpus,
  schedule: scheduleSchema,
});

/** Files are copied into the run before `startRun` returns, so uploads can be released then. */
export const setupSchema = z.discriminatedUnion('kind', [
  unitsSetupSchema,
  z.object({
    kind: z.literal('parser'),
    ...common,
    /** CoNLL-U files, which may be gzipped. */
    treebanks: z.array(path).min(1).max(100),
    /** Scored after each epoch. Without it, every twentieth sentence is held out. */
    heldOut: path.optional(),
    /** 24 is a good number. */
    epochs: z.int().min(1).max(1000),
    /** Unset, it is identified from the treebank's words. */
    language: languageSchema.shape.code.optional(),
  }),
  z.object({
    kind: z.literal('orderbert'),
    ...common,
    ...corpus,
    /** A folder with a BERT model's config.json, vocab.txt and model.safetensors. */
    base: path,
    /** 1,000 is a good number. */
    steps: z.int().min(1).max(1_000_000),
  }),
]);

export type Setup = z.infer<typeof setupSchema>;
export type UnitsSetup = z.infer<typeof unitsSetupSchema>;

/**
 * One run trains at a time, and the others are `queued`. `pausing` and `stopping` last until the step in hand
 * is saved. `paused` and `failed` runs can be resumed, except one that diverged; `stopped` and `done` are final.
 */
export type RunState =
  'queued' | 'running' | 'pausing' | 'paused' | 'stopping' | 'stopped' | 'done' | 'failed';

export function isUnderWay({ state }: { state: RunState }): boolean {
  return state === 'queued' || state === 'running' || state === 'pausing' || state === 'stopping';
}

/** What is known once a run has read its corpus. */
export interface RunPlan {
  /** The one that `auto` chose, or that was named. */
  device: Exclude<Device, 'auto'>;
  language: string;
  /** A treebank counts its sentences as documents. */
  documents: number;
  words: number;
  /** Of the frozen corpus: equal for runs on the same text. */
  corpus?: string;
  /** For `phaseEnds` and `positionAt`. */
  size?: CorpusSize;
  parameters?: number;
  /** The last step of each phase. Other kinds have one phase, and a parser's steps are epochs. */
  phaseEnds: number[];
  /** A sentence to show, if the corpus is too small for a good model. */
  advice: string | null;
}

export interface Run {
  id: number;
  name: string;
  /** Frozen, as are `appVersion` and the corpus. */
  setup: Setup;
  /** The names that its collections had. */
  collections: string[];
  appVersion: string;
  createdAt: number;
  state: RunState;
  /** Why it failed, such as `diverged` or `too-little-text`. */
  failure: Failure | null;
  /** Null while it is still preparing: copying its corpus and learning a vocabulary. */
  plan: RunPlan | null;
  /** The last step that has metrics. */
  step: number;
  /** The time that those steps took. */
  seconds: number;
  /** The steps whose checkpoints are kept, in order: the end of each phase, and the latest. */
  checkpoints: number[];
  /** Rises when it goes back to a checkpoint, as after a crash. Metrics that a view holds are then stale. */
  rewinds: number;
  /** The checkpoint that it branched from. Its metrics begin with its parent's. */
  parent: { name: string; step: number } | null;
  /** Runs of one sweep share `id`. `label` is this run's value, such as "Window size 7". */
  sweep: { id: number; name: string; label: string } | null;
  /** The fingerprint of the model that it ended in, while the library has that model. */
  model: string | null;
}

/**
 * Semantic Units reports `loss`, `learningRate` and `tokensPerSecond` at each step, and `heldOutLoss` and
 * `accuracy` (0 to 1) at each checkpoint. orderBERT reports `loss` and `accuracy` every 50 steps. A parser
 * reports `loss`, and `tags`, `uas` and `las` (0 to 100), at each epoch.
 */
export const METRICS = [
  'loss',
  'learningRate',
  'tokensPerSecond',
  'heldOutLoss',
  'accuracy',
  'tags',
  'uas',
  'las',
] as const;
export type Metric = (typeof METRICS)[number];

/** Columns of equal length. Steps rise, and each occurs once. */
export interface Metrics {
  steps: number[];
  /** A metric with no value in these steps is absent. */
  values: Partial<Record<Metric, (number | null)[]>>;
  /** Whether later steps were left for another call. */
  more: boolean;
  /** The run's, when these were read. */
  rewinds: number;
}

/** What a checkpoint made of one of the run's documents. The same few are used at every checkpoint. */
export interface Sample {
  step: number;
  documentId: number;
  title: string;
  /** The default mode's summary. */
  summary: string;
  /** The `paper` mode's, which is all the decoder's own wording and so shows how far it has learned. */
  decoded: string;
}

export interface DeviceInfo {
  name: Exclude<Device, 'auto'>;
  /** For a few large matrix products. */
  milliseconds: number;
}

/** From a few measured steps of each phase, on a sample of the corpus. */
export interface RunEstimate extends RunPlan {
  size: CorpusSize;
  parameters: number;
  /** For each phase. */
  secondsPerStep: number[];
  seconds: number;
  /** The most that the process held. A GPU's own memory is not counted. */
  megabytes: number;
}

/** The opening of a document in subword tokens, for `drawMask`. Joined, they are its text. */
export interface TokenPreview {
  documentId: number;
  title: string;
  tokens: string[];
}
