import { PithError } from '#shared/errors';

/** `kind` completes "not …", as in "a PDF". */
export function damaged(kind: string, cause?: unknown): PithError {
  return new PithError('unreadable-file', `It is damaged, or not ${kind}`, { cause });
}

export function locked(): PithError {
  return new PithError('unreadable-file', 'It is protected by a password: save a copy without one');
}
