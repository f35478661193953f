/** The models that a library can use: the shipped ones, and those in its `models` folder. */
import type { Schedule } from './schedule';

export const MODEL_KINDS = ['semantic-units', 'parser', 'orderbert'] as const;
export type ModelKind = (typeof MODEL_KINDS)[number];

export const MODEL_KIND_NAMES: Record<ModelKind, string> = {
  'semantic-units': 'Semantic Units',
  parser: 'Parser',
  orderbert: 'orderBERT',
};

/** What a model was trained on, and how. Each kind has some of these. */
export interface Provenance {
  documents?: number;
  words?: number;
  /** Of a treebank. */
  sentences?: number;
  steps?: number;
  epochs?: number;
  seed: number;
  appVersion?: string;
  schedule?: Schedule;
}

/** What a model's file says about it. */
export interface ModelFacts {
  /** Identifies the contents. It is what `Settings.model` holds. */
  fingerprint: string;
  kind: ModelKind;
  language: string;
  parameters: number;
  bytes: number;
  provenance: Provenance;
}

export interface Model extends ModelFacts {
  name: string;
  /** A shipped model cannot be renamed or deleted. */
  shipped: boolean;
  /** Whether documents in its language get it, unless they ask for another. */
  isDefault: boolean;
  /** The run that made it, while that run exists. */
  runId: number | null;
  /** Null for a shipped model. */
  addedAt: number | null;
}
