import type { WorkKind } from '../messages';
import { evaluateKind, scoreKind } from './compare';
import { importKind } from './import';
import type { Kind } from './kind';
import { reindexKind } from './reindex';
import { summarizeKind } from './summarize';

export type Kinds = Record<WorkKind, Kind>;

export const KINDS = {
  import: importKind,
  summarize: summarizeKind,
  score: scoreKind,
  evaluate: evaluateKind,
  reindex: reindexKind,
} satisfies Kinds;
