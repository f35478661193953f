/** What the groups of calls are made of. */
import { z } from 'zod';

/** A validated request and a typed result. `result` exists for the compiler alone. */
export interface CallOf<Schema extends z.ZodType, Result> {
  request: Schema;
  result?: Result;
}

/** `returns<Job>().for(schema)` declares a call. */
export function returns<Result = null>(): {
  for<Schema extends z.ZodType>(request: Schema): CallOf<Schema, Result>;
} {
  return { for: (request) => ({ request }) };
}

export const id = z.int().positive();
export const name = z.string().trim().min(1).max(200);
/** A file or folder on the engine's machine. */
export const path = z.string().min(1);
export const nothing = z.object({});
