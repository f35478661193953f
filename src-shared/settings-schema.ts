import { z } from 'zod';
import { LENGTH_UNITS, METHODS, type Length, type Settings } from './summary';

const lengthSchema: z.ZodType<Length, Length> = z
  .object({ unit: z.enum(LENGTH_UNITS), value: z.number().positive() })
  .refine(({ unit, value }) => (unit === 'percent' ? value <= 100 : Number.isInteger(value)), {
    error: 'A length is a whole number of sentences or words, or a percentage up to 100',
  });

export const settingsSchema: z.ZodType<Settings, Settings> = z.object({
  method: z.enum(METHODS),
  length: lengthSchema,
  paper: z.boolean(),
  seed: z.int().nonnegative(),
});
