/** A training schedule: its format, and what it prescribes at each step. The editor and the trainer share both. */
import { z } from 'zod';
import { PithError } from './errors';

export const SCHEDULE_VERSION = 1;

const count = (least: number, most: number, meaning: string): z.ZodInt =>
  z.int().min(least).max(most).describe(meaning);
const share = (most: number, meaning: string): z.ZodNumber => z.number().min(0).max(most).describe(meaning);

export const windowSchema = z.strictObject({
  size: count(1, 32, 'c: the tokens in one unit.'),
  stride: count(1, 32, 's: how far each unit starts after the one before.'),
  aggregation: z
    .enum(['avg', 'sum', 'cat'])
    .describe(
      'A unit is the mean of its tokens, the sum of its first and last, or those two joined and projected.',
    ),
});

export const shapeSchema = z.strictObject({
  width: count(8, 2048, 'The size of each token’s and each unit’s vector.'),
  heads: count(1, 64, 'Attention heads in each layer. They divide the width.'),
  feedForward: count(8, 8192, 'The inner size of each feed-forward layer.'),
  encoderLayers: count(1, 24, 'Layers that read the text.'),
  decoderLayers: count(1, 24, 'Layers that write it again from the units.'),
  vocabularySize: count(
    300,
    250_000,
    'Subword pieces to learn from the corpus. Input and output share them.',
  ),
  positions: z
    .enum(['absolute', 'relative'])
    .describe('The encoder is told each token’s place, or learns a bias for each distance.'),
  dropout: share(0.9, 'The share of each layer’s output that is zeroed in training.'),
  window: windowSchema,
});

export const optimizerSchema = z.strictObject({
  name: z
    .enum(['adam', 'muon'])
    .describe('Muon orthogonalizes the updates of dense layers, and needs fewer steps than Adam.'),
  clip: z.number().positive().describe('The largest norm that the gradient may have.'),
  weightDecay: share(10, 'How strongly matrices shrink toward zero, for each unit of learning rate.'),
  accumulation: count(1, 4096, 'Steps whose gradients are averaged into one update.'),
  warmUpSteps: count(0, 1e7, 'The learning rate rises from zero over this many first steps.'),
});

export const phaseSchema = z.strictObject({
  stage: z
    .enum(['masked', 'reconstruction'])
    .describe(
      'Masked unit prediction, with a large β and α; or reconstruction, with smaller ones, which can also teach shortening.',
    ),
  length: z.strictObject({
    unit: z.enum(['epochs', 'steps']).describe('A step is one batch. An epoch is one pass over the corpus.'),
    value: z.number().positive().max(1e8).describe('How long the phase lasts.'),
  }),
  inputLength: count(8, 2048, 'n: the tokens in each example.'),
  maskValue: share(
    1e10,
    'β: how far attention to a masked unit is lowered. From about 100, the unit is hidden.',
  ),
  lossWeight: share(1, 'α: the weight of a masked token’s loss. Other tokens weigh 1 − α.'),
  maskRate: share(0.9, 'The share of tokens that no visible unit covers.'),
  shortenRate: share(1, 'The share of sentences to be written without their low-weight units.').default(0),
  learningRate: z.number().positive().max(1e6).describe('The size of an update at the start of the phase.'),
  finalLearningRate: share(
    1e6,
    'If set, the learning rate moves in a line to this at the end of the phase.',
  ).optional(),
  batchSize: count(1, 4096, 'The examples in one step.'),
});

/** More than this in one batch would need tens of gigabytes. */
const MOST_LOGITS = 2 ** 30;

export const scheduleSchema = z
  .strictObject({
    version: z.literal(SCHEDULE_VERSION, {
      error: `This release reads schedules of version ${SCHEDULE_VERSION}`,
    }),
    name: z.string().trim().min(1).max(200).describe('What this schedule is called in lists.'),
    model: shapeSchema,
    optimizer: optimizerSchema,
    examples: z
      .enum(['opening', 'anywhere'])
      .describe('Examples are each document’s first tokens, or come from all of it.'),
    checkpointEvery: count(1, 1e6, 'Steps between checkpoints. Held-out loss is measured at each.'),
    phases: z.array(phaseSchema).min(1).max(100),
  })
  .superRefine(({ model, phases }, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', path, message });
    if (model.width % model.heads !== 0)
      refuse(`The width, ${model.width}, must be a multiple of this`, 'model', 'heads');
    if (model.window.stride > model.window.size)
      refuse('A stride beyond the unit’s size would skip tokens', 'model', 'window', 'stride');
    phases.forEach((phase, i) => {
      const { length, inputLength, batchSize } = phase;
      if (length.unit === 'steps' && !Number.isInteger(length.value))
        refuse('Steps are whole', 'phases', i, 'length', 'value');
      if (inputLength < model.window.size)
        refuse('An example must hold one unit', 'phases', i, 'inputLength');
      if (phase.lossWeight === 1 && phase.maskRate === 0)
        refuse('With nothing masked, no token would count', 'phases', i, 'lossWeight');
      if (phase.stage === 'masked' && phase.shortenRate > 0)
        refuse('Only reconstruction teaches shortening', 'phases', i, 'shortenRate');
      if (batchSize * inputLength * Math.max(model.vocabularySize, model.heads * inputLength) > MOST_LOGITS) {
        refuse(
          'This batch would not fit in memory: make it smaller, and raise the accumulation',
          'phases',
          i,
          'batchSize',
        );
      }
    });
  });

export type Schedule = z.infer<typeof scheduleSchema>;
export type Phase = Schedule['phases'][number];
export type Shape = Schedule['model'];

/** `name` is where the JSON came from, for the message. */
export function parseSchedule(json: string, name: string): Schedule {
  const refuse = (reason: string): PithError => new PithError('invalid-schedule', `${name}: ${reason}`);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw refuse(`not JSON (${(error as Error).message}).`);
  }
  const { data, error } = scheduleSchema.safeParse(value);
  if (error)
    throw refuse(
      error.issues
        .map(({ path, message }) => `${z.core.toDotPath(path) || 'schedule'}: ${message}.`)
        .join(' '),
    );
  return data;
}

/** What the length of an epoch depends on. */
export interface CorpusSize {
  documents: number;
  tokens: number;
}

export function examplesPerEpoch({ examples }: Schedule, { inputLength }: Phase, corpus: CorpusSize): number {
  return examples === 'opening' ? corpus.documents : Math.ceil(corpus.tokens / inputLength);
}

/** The last step of each phase. Steps count from 1. */
export function phaseEnds(schedule: Schedule, corpus: CorpusSize): number[] {
  let end = 0;
  return schedule.phases.map((phase) => {
    const { unit, value } = phase.length;
    return (end +=
      unit === 'steps'
        ? value
        : Math.ceil((value * examplesPerEpoch(schedule, phase, corpus)) / phase.batchSize));
  });
}

export interface Position {
  /** The phase's index, from 0. */
  index: number;
  phase: Phase;
  /** How many of the phase's steps came before. */
  before: number;
  learningRate: number;
}

export function positionAt(schedule: Schedule, ends: number[], step: number): Position {
  const index = ends.findIndex((end) => step <= end);
  const phase = schedule.phases[index];
  const start = ends[index - 1] ?? 0;
  const before = step - start - 1;
  const { learningRate, finalLearningRate = learningRate } = phase;
  const rate = learningRate + ((finalLearningRate - learningRate) * before) / (ends[index] - start);
  return { index, phase, before, learningRate: rate * Math.min(1, step / schedule.optimizer.warmUpSteps) };
}
