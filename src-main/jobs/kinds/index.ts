import type { JobKind } from '#shared/library';
import { importKind } from './import';
import type { Kind } from './kind';
import { summarizeKind } from './summarize';

export type Kinds = Record<JobKind, Kind>;

export const KINDS = {
  import: importKind,
  summarize: summarizeKind,
} satisfies Kinds;
