import type { z } from 'zod';
import { exact } from './format';

/** What is wrong with each field, by its path, such as "phases.0.maskRate". */
export type Problems = Record<string, string | undefined>;

const plainly: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type')
    return issue.expected === 'int' ? 'Enter a whole number' : 'Enter a number';
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return undefined;
  const unit = { string: ' characters', array: ' entries' }[issue.origin as string] ?? '';
  if (issue.code === 'too_big') return `At most ${exact(Number(issue.maximum))}${unit}`;
  return unit ? 'Fill this in' : `${issue.inclusive ? 'At least' : 'More than'} ${issue.minimum}`;
};

/** Checks a form as it is typed. */
export function check<T>(schema: z.ZodType<T>, form: unknown): { valid?: T; problems: Problems } {
  const { data, error } = schema.safeParse(form, { error: plainly });
  const issues = error?.issues.toReversed() ?? [];
  return {
    valid: data,
    problems: Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), message])),
  };
}
