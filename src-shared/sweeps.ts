/** Sweeps: from one setup to several that differ in one thing. The paper's ablations are some. */
import { z } from 'zod';
import { id } from './calls/call';
import type { Contender } from './comparisons';
import { PithError } from './errors';
import type { Rouge } from './evaluation';
import type { UnitsSetup } from './runs';
import { parseSchedule, type Phase, type Schedule } from './schedule';
import { DEFAULT_SETTINGS, type Decoding } from './summary';

const some = <T extends z.ZodType>(value: T): z.ZodArray<T> => z.array(value).min(1).max(50);

export const sweepSchema = z.discriminatedUnion('vary', [
  /** `field` is a path in the schedule: "model.window.size", "phases.0.maskRate", or "phases.*.maskRate" for all. */
  z.object({ vary: z.literal('field'), field: z.string().max(100), values: some(z.number().or(z.string())) }),
  z.object({ vary: z.literal('seed'), values: some(z.int().nonnegative()) }),
  /** Shares of the corpus. */
  z.object({ vary: z.literal('share'), values: some(z.number().positive().max(1)) }),
  /** Each is trained on in place of the setup's collections. */
  z.object({ vary: z.literal('collection'), values: some(id) }),
  /** Every phase keeps its length and its examples, and takes the objective of the one stage. */
  z.object({ vary: z.literal('stages'), values: some(z.enum(['both', 'masked', 'reconstruction'])) }),
]);

export type Sweep = z.infer<typeof sweepSchema>;

function withField(schedule: Schedule, field: string, value: unknown): Schedule {
  const set = (node: unknown, [key, ...rest]: string[]): unknown => {
    if (key === undefined) return value;
    if (Array.isArray(node) && (key === '*' || Number(key) in node))
      return node.map((item, i) => (key === '*' || i === Number(key) ? set(item, rest) : item));
    if (typeof node !== 'object' || node === null || Array.isArray(node))
      throw new PithError('invalid-schedule', `The schedule has no field "${field}".`);
    return { ...node, [key]: set((node as Record<string, unknown>)[key], rest) };
  };
  return parseSchedule(JSON.stringify(set(schedule, field.split('.'))), `With ${field} = ${value}`);
}

function withStage(schedule: Schedule, stage: Phase['stage']): Schedule {
  const model = schedule.phases.findLast((phase) => phase.stage === stage);
  if (!model) throw new PithError('invalid-schedule', `The schedule has no phase of the ${stage} stage.`);
  const { maskValue, lossWeight, maskRate, shortenRate } = model;
  const objective = { stage, maskValue, lossWeight, maskRate, shortenRate };
  const phases = schedule.phases.map((phase) => (phase.stage === stage ? phase : { ...phase, ...objective }));
  return { ...schedule, phases };
}

const STAGE_LABELS = { both: 'Both stages', masked: 'First stage only', reconstruction: 'Second stage only' };

/** One setup for each value. Throws a PithError if a value makes the schedule invalid. */
export function expandSweep(
  base: UnitsSetup,
  sweep: Sweep,
  collectionName: (id: number) => string,
): { label: string; setup: UnitsSetup }[] {
  const vary = <T>(
    values: T[],
    change: (value: T) => [string, Partial<UnitsSetup>],
  ): ReturnType<typeof expandSweep> =>
    [...new Set(values)].map(change).map(([label, changed]) => ({ label, setup: { ...base, ...changed } }));
  switch (sweep.vary) {
    case 'field':
      return vary(sweep.values, (value) => [
        `${sweep.field.replace(/^(model|optimizer|phases\.\*)\./, '')} = ${value}`,
        { schedule: withField(base.schedule, sweep.field, value) },
      ]);
    case 'seed':
      return vary(sweep.values, (seed) => [`Seed ${seed}`, { seed }]);
    case 'share':
      return vary(sweep.values, (share) => [
        `${Number((100 * share).toPrecision(3))}% of the corpus`,
        { share: share === 1 ? undefined : share },
      ]);
    case 'collection':
      return vary(sweep.values, (id) => [collectionName(id), { collectionIds: [id] }]);
    case 'stages':
      return vary(sweep.values, (stage) => [
        STAGE_LABELS[stage],
        stage === 'both' ? {} : { schedule: withStage(base.schedule, stage) },
      ]);
  }
}

/** Inference settings need no run: these are contenders for `startComparison`, all with one model. */
export interface DecodingSweep {
  vary: 'decoding';
  field: keyof Decoding;
  values: number[];
}

export function expandDecoding(model: string | undefined, { field, values }: DecodingSweep): Contender[] {
  return values.map((value) => ({
    label: `${field} = ${value}`,
    settings: {
      ...DEFAULT_SETTINGS,
      method: 'semantic-units',
      paper: true,
      model,
      decoding: { [field]: value },
    },
  }));
}

export interface Ablation {
  name: string;
  question: string;
  /** For transfer, the user supplies the values: the collection to be summarized first, then others. */
  sweep: Sweep | DecodingSweep;
  /** Its table in the paper's appendix, on CNN/Daily Mail's test set. Rows are in the order of the values. */
  table: number;
  paper: (Rouge & { label: string })[];
  finding: string;
}

const row = (label: string, rouge1: number, rouge2: number, rougeL: number): Ablation['paper'][number] => ({
  label,
  rouge1,
  rouge2,
  rougeL,
});

export const ABLATIONS: Ablation[] = [
  {
    name: 'Aggregation',
    question: 'How should a unit’s tokens be joined into one vector?',
    sweep: { vary: 'field', field: 'model.window.aggregation', values: ['avg', 'sum', 'cat'] },
    table: 5,
    paper: [
      row('Avg.', 37.54, 14.49, 33.52),
      row('Sum', 36.94, 13.28, 32.68),
      row('Cat.', 34.16, 10.8, 30.3),
    ],
    finding: 'The mean is best, and concatenation is worst by far.',
  },
  {
    name: 'Window size',
    question: 'How many tokens should a unit have?',
    sweep: { vary: 'field', field: 'model.window.size', values: [5, 7, 9] },
    table: 6,
    paper: [row('5', 36.94, 13.28, 32.68), row('7', 36.18, 11.85, 31.84), row('9', 33.94, 9.32, 29.47)],
    finding: 'Larger units score lower.',
  },
  {
    name: 'Decoding rounds',
    question: 'Does decoding again, with weighted units, help?',
    sweep: { vary: 'decoding', field: 'rounds', values: [2, 1] },
    table: 7,
    paper: [row('Two', 36.94, 13.28, 32.68), row('One', 34.26, 11.71, 30.27)],
    finding: 'The second round adds 2.7 ROUGE-1.',
  },
  {
    name: 'Stages',
    question: 'Are both training stages needed, at an equal number of steps?',
    sweep: { vary: 'stages', values: ['both', 'masked', 'reconstruction'] },
    table: 8,
    paper: [
      row('Both', 37.01, 13.27, 32.8),
      row('First only', 28.96, 5.3, 25.64),
      row('Second only', 36.54, 14, 32.7),
    ],
    finding: 'The first stage alone is far worse. The second alone is nearly as good as both.',
  },
  {
    name: 'Transfer',
    question: 'Does a model trained on other text do as well?',
    sweep: { vary: 'collection', values: [] },
    table: 9,
    paper: [
      row('CNN/Daily Mail', 36.94, 13.28, 32.68),
      row('Wikipedia', 34.77, 11.53, 30.53),
      row('XSum', 35.31, 11.85, 31.29),
    ],
    finding: 'Other news costs 1.6 ROUGE-1, and Wikipedia 2.2.',
  },
  {
    name: 'Data size',
    question: 'How much does a smaller corpus cost?',
    sweep: { vary: 'share', values: [1, 0.35, 0.035, 0.0035] },
    table: 10,
    paper: [
      row('287,000 articles', 36.94, 13.28, 32.68),
      row('100,000', 35.78, 11.72, 31.58),
      row('10,000', 26.69, 4.47, 23.15),
      row('1,000', 17.2, 1.11, 15.13),
    ],
    finding: 'A third of the corpus costs little, and a thirtieth costs 10 ROUGE-1.',
  },
];
