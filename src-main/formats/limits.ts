import { PithError } from '#shared/errors';

/** For files that are read whole: all but JSONL. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;
export const MAX_BODY_CHARACTERS = 20_000_000;
export const MAX_LINE_CHARACTERS = 100_000_000;

/** Refuses a body that cannot be a document. */
export function checkBody(body: string): void {
  if (body.length > MAX_BODY_CHARACTERS) {
    throw new PithError(
      'too-large',
      `The text is longer than ${MAX_BODY_CHARACTERS / 1e6} million characters`,
    );
  }
  if (!/[\p{L}\p{N}]/u.test(body)) throw new PithError('no-text', 'There is no text in it');
}
