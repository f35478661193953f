/** Failures that users can cause and mend. Codes are stable: scripts and views may branch on them. */
export type ErrorCode =
  | 'missing-file'
  | 'unreadable-file'
  | 'unsupported-format'
  | 'no-text'
  | 'missing-field'
  | 'too-large'
  | 'timed-out'
  | 'invalid-request'
  | 'not-found'
  | 'name-taken'
  | 'library-unusable'
  | 'unwritable-file'
  | 'invalid-backup'
  | 'invalid-treebank'
  | 'invalid-model'
  | 'invalid-schedule'
  | 'too-little-text'
  | 'diverged'
  | 'device-missing'
  | 'superseded'
  | 'engine-stopped'
  | 'internal';

/** An error as plain data, for crossing a process boundary. */
export interface Failure {
  code: ErrorCode;
  message: string;
}

export class PithError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'PithError';
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof PithError) return { code: error.code, message: error.message };
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}
