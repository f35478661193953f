/** The schedule's fields as the editor shows them. Their meanings and limits come from its schema. */
import { z } from 'zod';
import { phaseSchema, scheduleSchema } from '#shared/schedule';

export interface ScheduleField {
  /** From the schedule or, for `PHASE_FIELDS`, from a phase. */
  path: string;
  label: string;
  meaning: string;
  /** Set unless it is a number. */
  choices?: string[];
}

function describe(root: z.ZodType, labels: Record<string, string>): ScheduleField[] {
  return Object.entries(labels).map(([path, label]) => {
    const outer = path.split('.').reduce((schema, key) => (schema as z.ZodObject).shape[key], root);
    const schema = (
      outer instanceof z.ZodOptional || outer instanceof z.ZodDefault ? outer.unwrap() : outer
    ) as z.ZodType;
    const choices = schema instanceof z.ZodEnum ? (schema.options as string[]) : undefined;
    // A symbol that opens the description is in the label already.
    const meaning = (schema.description ?? '').replace(/^.: (.)/, (_, first: string) => first.toUpperCase());
    return { path, label, meaning, choices };
  });
}

export const PHASE_FIELDS = describe(phaseSchema, {
  stage: 'Stage',
  'length.value': 'Length',
  'length.unit': 'Length unit',
  inputLength: 'Input length n',
  maskValue: 'Mask value β',
  lossWeight: 'Loss weight α',
  maskRate: 'Masking rate',
  shortenRate: 'Shortening rate',
  learningRate: 'Learning rate',
  finalLearningRate: 'Final learning rate',
  batchSize: 'Batch size',
});

export const FIELD_GROUPS = {
  Units: describe(scheduleSchema, {
    'model.window.size': 'Window size c',
    'model.window.stride': 'Stride s',
    'model.window.aggregation': 'Aggregation',
  }),
  Network: describe(scheduleSchema, {
    'model.width': 'Width',
    'model.heads': 'Heads',
    'model.feedForward': 'Feed-forward size',
    'model.encoderLayers': 'Encoder layers',
    'model.decoderLayers': 'Decoder layers',
    'model.vocabularySize': 'Vocabulary size',
    'model.positions': 'Positions',
    'model.dropout': 'Dropout',
  }),
  Optimization: describe(scheduleSchema, {
    'optimizer.name': 'Optimizer',
    'optimizer.clip': 'Gradient clip',
    'optimizer.weightDecay': 'Weight decay',
    'optimizer.accumulation': 'Accumulation',
    'optimizer.warmUpSteps': 'Warm-up steps',
    examples: 'Examples',
    checkpointEvery: 'Checkpoint interval',
  }),
};

/** A phase's fields with their paths in the schedule. "*" stands for every phase. */
export function fieldsOfPhase(index: number | '*'): ScheduleField[] {
  const name = index === '*' ? 'every phase' : `phase ${index + 1}`;
  return PHASE_FIELDS.map((field) => ({
    ...field,
    path: `phases.${index}.${field.path}`,
    label: `${field.label}, ${name}`,
  }));
}

type Tree = Record<string, unknown>;

const descend = (tree: object, keys: string[]): unknown =>
  keys.reduce<unknown>((node, key) => (node as Tree | undefined)?.[key], tree);

export const valueAt = (tree: object, path: string): unknown => descend(tree, path.split('.'));

export function setValueAt(tree: object, path: string, value: unknown): void {
  const keys = path.split('.');
  (descend(tree, keys.slice(0, -1)) as Tree)[keys[keys.length - 1]] = value;
}
