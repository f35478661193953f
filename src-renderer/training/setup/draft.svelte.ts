/** The run that is being set up. Its fields hold whatever was typed; `checked` says what can be made of them. */
import { z } from 'zod';
import type { ModelKind } from '#shared/models';
import { PRESETS } from '#shared/presets';
import { setupSchema, unitsSetupSchema, type Run, type UnitsSetup } from '#shared/runs';
import { SCHEDULE_VERSION, scheduleSchema, type CorpusSize, type Schedule } from '#shared/schedule';
import type { Device } from '#shared/summary';
import { notices } from '../../app/notices.svelte';
import { library } from '../../library/library.svelte';
import { check } from '../problems';
import { remembered } from '../../app/remember.svelte';
import { screen } from '../screen';
import { NO_SWEEP, readSweep, type SweepForm } from './sweep-form';

interface Draft {
  kind: ModelKind;
  name: string;
  collectionIds: number[];
  /** Of the collections' documents. */
  percent: number;
  seed: number;
  device: Device;
  schedule: Schedule;
  sweep: SweepForm;
  /** The checkpoint to go on from. The first `ended` phases are over there. */
  branch: { id: number; name: string; step: number; ended: number; size?: CorpusSize } | null;
  epochs: number;
  language: string;
  steps: number;
}

export const draft = remembered<Draft>(`draft ${SCHEDULE_VERSION}`, {
  kind: 'semantic-units',
  name: '',
  collectionIds: [],
  percent: 100,
  seed: 1,
  device: 'auto',
  schedule: structuredClone(PRESETS.quick),
  sweep: { ...NO_SWEEP },
  branch: null,
  epochs: 40,
  language: '',
  steps: 1000,
});

const [, parser, orderBert] = setupSchema.options;
const percent = z.number().positive().max(100);
const { seed } = unitsSetupSchema.shape;
const FORMS: Record<ModelKind, z.ZodType> = {
  'semantic-units': z.object({ seed, percent, schedule: scheduleSchema }),
  parser: z.object({
    seed,
    epochs: parser.shape.epochs,
    language: z.preprocess((code) => code || undefined, parser.shape.language),
  }),
  orderbert: z.object({ seed, percent, steps: orderBert.shape.steps }),
};

class Checked {
  readonly problems = $derived(check(FORMS[draft.kind], draft).problems);
  readonly schedule = $derived(scheduleSchema.safeParse(draft.schedule).data);
  /** Without any that have been deleted since they were chosen. */
  readonly collections = $derived(library.collections.filter(({ id }) => draft.collectionIds.includes(id)));
  readonly collectionIds = $derived(this.collections.map(({ id }) => id));
  /** A document that is in two of the collections counts twice. */
  readonly documents = $derived(
    this.collections.length > 0
      ? this.collections.reduce((sum, { documents }) => sum + documents, 0)
      : (library.documents ?? 0),
  );
  readonly corpus = $derived({
    collectionIds: this.collectionIds,
    share: draft.percent === 100 ? undefined : draft.percent / 100,
  });
  readonly setup: UnitsSetup | undefined = $derived(
    unitsSetupSchema.safeParse({
      kind: 'semantic-units',
      seed: draft.seed,
      device: draft.device,
      ...this.corpus,
      schedule: this.schedule,
    }).data,
  );
  readonly sweep = $derived(
    this.setup && draft.sweep.vary ? readSweep(draft.sweep, this.setup, library.collections) : undefined,
  );
}

export const checked = new Checked();

/** Whether a field of the schedule is one that a branch must keep. */
export function isFrozen(path: string): boolean {
  if (!draft.branch) return false;
  const [root, index] = path.split('.');
  return root === 'phases'
    ? Number(index) < draft.branch.ended
    : /^(model\.|optimizer\.name|examples)/.test(path);
}

/** Makes a change that discards some of what was typed, and offers to take it back. */
export function undoably(news: string, change: () => unknown): void {
  const before = $state.snapshot(draft);
  change();
  notices.tell(news, { label: 'Undo', run: () => Object.assign(draft, before) });
}

/** Opens the editor, on a plain run unless `changes` make it a sweep or a branch. */
export function edit(changes: Partial<Draft>): void {
  Object.assign(draft, { name: '', sweep: { ...NO_SWEEP }, branch: null }, changes);
  screen.place = 'setup';
}

export function editCopy({ setup }: Run, changes: Partial<Draft> = {}): void {
  const { kind, seed, device } = setup;
  const corpus = setup.kind !== 'parser' && {
    collectionIds: [...setup.collectionIds],
    percent: Number((100 * (setup.share ?? 1)).toPrecision(12)),
  };
  const own =
    setup.kind === 'semantic-units'
      ? { schedule: structuredClone(setup.schedule) }
      : setup.kind === 'parser'
        ? { epochs: setup.epochs, language: setup.language ?? '' }
        : { steps: setup.steps };
  edit({ kind, seed, device, ...corpus, ...own, ...changes });
}

export function editBranch(run: Run, step: number): void {
  const { id, name, plan } = run;
  const ended = plan?.phaseEnds.filter((end) => end < step).length ?? 0;
  editCopy(run, { branch: { id, name, step, ended, size: plan?.size } });
}
