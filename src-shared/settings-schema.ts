import { z } from 'zod';
import { KINDS, LENGTH_UNITS, METHODS, ORDERS, type Length, type Settings } from './summary';

const lengthSchema: z.ZodType<Length, Length> = z
  .object({ unit: z.enum(LENGTH_UNITS), value: z.number().positive() })
  .refine(({ unit, value }) => (unit === 'percent' ? value <= 100 : Number.isInteger(value)), {
    error: 'A length is a whole number of sentences or words, or a percentage up to 100',
  });

const decodingSchema = z.object({
  keptTokens: z.int().min(1).max(500),
  lambda: z.number().positive(),
  topK: z.int().min(1).max(100),
  cutAt: z.int().min(1).max(400),
  rounds: z.literal([1, 2]),
});

export const settingsSchema: z.ZodType<Settings, Settings> = z.object({
  method: z.enum(METHODS),
  length: lengthSchema,
  paper: z.boolean(),
  seed: z.int().nonnegative(),
  kind: z.enum(KINDS).optional(),
  focus: z.string().max(1000).optional(),
  order: z.enum(ORDERS).optional(),
  model: z.string().max(64).optional(),
  decoding: decodingSchema.partial().optional(),
});
