/** A sweep as it is typed, and what it would queue. */
import { toFailure } from '#shared/errors';
import type { Collection } from '#shared/library';
import type { UnitsSetup } from '#shared/runs';
import { expandSweep, sweepSchema, type Sweep } from '#shared/sweeps';
import { check } from '../problems';

export interface SweepForm {
  /** One of `VARIED`, a field's path in the schedule, or empty for a single run. */
  vary: string;
  /** Separated by commas or spaces. */
  values: string;
  collectionIds: number[];
}

export const NO_SWEEP: SweepForm = { vary: '', values: '', collectionIds: [] };

/** What a sweep can vary besides the schedule's fields, with values to begin from. */
export const VARIED: Record<string, { label: string; values: string } | undefined> = {
  seed: { label: 'Seed', values: '1, 2, 3' },
  share: { label: 'Corpus size, in percent', values: '100, 30, 10' },
  collection: { label: 'Collection', values: '' },
  stages: { label: 'Stages', values: 'both, masked, reconstruction' },
};

export function formOf(sweep: Sweep): SweepForm {
  const values =
    sweep.vary === 'share'
      ? sweep.values.map((share) => Number((100 * share).toPrecision(12)))
      : sweep.values;
  return {
    vary: sweep.vary === 'field' ? sweep.field : sweep.vary,
    values: values.join(', '),
    collectionIds: [],
  };
}

export function readSweep(
  { vary, values, collectionIds }: SweepForm,
  setup: UnitsSetup,
  collections: Collection[],
): { valid?: Sweep; labels: string[]; problem?: string } {
  const refuse = (problem?: string): ReturnType<typeof readSweep> => ({ labels: [], problem });
  const names = new Map(collections.map(({ id, name }) => [id, name]));
  const typed = values
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((text) => (Number.isFinite(Number(text)) ? Number(text) : text));
  if (vary === 'share' && typed.some((percent) => Number(percent) > 100)) return refuse('At most 100');
  const { valid, problems } = check(sweepSchema, {
    ...(VARIED[vary] ? { vary } : { vary: 'field', field: vary }),
    values:
      {
        collection: collectionIds.filter((id) => names.has(id)),
        share: typed.map((percent) => Number(percent) / 100),
      }[vary] ?? typed,
  });
  if (!valid)
    return refuse(vary === 'collection' ? 'Choose from 1 to 50 collections' : Object.values(problems)[0]);
  try {
    return {
      valid,
      labels: expandSweep(setup, valid, (id) => names.get(id) ?? '').map(({ label }) => label),
    };
  } catch (error) {
    return refuse(toFailure(error).message);
  }
}
