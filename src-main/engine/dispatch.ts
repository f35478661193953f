import { calls, type Call, type Request, type Results } from '#shared/contract';
import { PithError } from '#shared/errors';
import type { Handlers } from './handlers/context';

/** Checks a call, which may come from anywhere, and runs its handler. */
export async function dispatch<C extends Call>(
  handlers: Partial<Handlers<typeof calls>>,
  name: C,
  request: unknown,
): Promise<{ result: Results[C] }> {
  const handler = Object.hasOwn(handlers, name) ? handlers[name] : undefined;
  if (!handler) throw new PithError('invalid-request', `There is no call "${name}"`);
  const { data, error } = calls[name].request.safeParse(request);
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join('.') || 'request'}: ${message}`);
    throw new PithError('invalid-request', `Invalid ${name}. ${problems.slice(0, 3).join('; ')}`);
  }
  return { result: ((await handler(data as Request<C>)) ?? null) as Results[C] };
}
