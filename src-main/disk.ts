import { toFailure } from '#shared/errors';

const CAUSES: [RegExp, string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)$/, 'the disk is full'],
  [/^(EFBIG|SQLITE_IOERR_(WRITE|SHMSIZE))$/, 'the disk refused a write, and may be full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY.*)$/, 'it is read-only, or belongs to another user'],
  [/^ENOENT$/, 'there is no such folder'],
  [/^(ENOTDIR|EEXIST)$/, 'a file stands where a folder should be'],
  [/^EISDIR$/, 'it is a folder'],
];

/** Why writing failed, to follow a colon. */
export function explainWriteError(error: unknown): string {
  const code = String((error as NodeJS.ErrnoException).code);
  return CAUSES.find(([codes]) => codes.test(code))?.[1] ?? toFailure(error).message;
}
