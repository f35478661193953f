/** What a model's file says about it, read without loading any network. */
import { stat } from 'node:fs/promises';
import { z } from 'zod';
import { PithError } from '#shared/errors';
import { languageSchema } from '#shared/language';
import type { ModelFacts, ModelKind } from '#shared/models';
import { scheduleSchema } from '#shared/schedule';
import { readSafetensors } from '../neural/safetensors';
import { sizeOf } from '../neural/values';

const language = languageSchema.shape.code;
const count = z.number().optional();

const unitsDetails = z
  .object({
    corpus: z.object({ language, documents: count, words: count, marks: z.string() }),
    schedule: scheduleSchema,
    step: count,
    seed: z.number(),
    appVersion: z.string().max(50).optional(),
  })
  .transform(({ corpus: { language, documents, words }, step, ...rest }) => ({
    language,
    provenance: { documents, words, steps: step, ...rest },
  }));

const fittedDetails = z
  .object({
    language,
    training: z.object({
      ...{ documents: count, words: count, sentences: count, steps: count, epochs: count },
      seed: z.number(),
    }),
  })
  .transform(({ language, training }) => ({ language, provenance: training }));

/** By the name that a file gives its kind. */
const KINDS = new Map<unknown, [ModelKind, z.ZodType<Pick<ModelFacts, 'language' | 'provenance'>>]>([
  ['Semantic Units model', ['semantic-units', unitsDetails]],
  ['parser', ['parser', fittedDetails]],
  ['orderBERT model', ['orderbert', fittedDetails]],
]);

export async function describeModel(path: string): Promise<ModelFacts> {
  const refuse = (reason: string): PithError => new PithError('invalid-model', `${path}: ${reason}.`);
  const { metadata, entries } = await readSafetensors(path, 'a Pith model');
  const { pith, details = '', sha256 = '' } = metadata;
  if (!KINDS.has(pith)) throw refuse(pith ? `this is a Pith ${pith}, not a model` : 'not a Pith model');
  const [kind, schema] = KINDS.get(pith)!;
  try {
    // The scales of a compact matrix are not parameters.
    const weights = Object.entries(entries).filter(([name]) => !name.includes(':'));
    return {
      fingerprint: sha256.slice(0, 12),
      kind,
      ...schema.parse(JSON.parse(details)),
      parameters: weights.reduce((sum, [, { shape }]) => sum + sizeOf(shape), 0),
      bytes: (await stat(path)).size,
    };
  } catch {
    throw refuse('its description is damaged, or needs a newer version of Pith');
  }
}

/** Like `describeModel`, but it also checks the checksum and the shapes of the weights. */
export async function checkModel(path: string): Promise<ModelFacts> {
  const facts = await describeModel(path);
  if (facts.kind === 'parser') await (await import('../methods/noun-phrase/parser/parser')).loadParser(path);
  else if (facts.kind === 'orderbert') await (await import('../methods/ordering/model')).loadOrderModel(path);
  else await (await import('../methods/semantic-units/model')).readModel(path);
  return facts;
}
