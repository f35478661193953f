import { PithError } from '#shared/errors';

/** For files that are read whole: all but CSV and JSONL. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;
/** For what is unpacked from a DOCX, ODT or EPUB. Pictures are not unpacked. */
export const MAX_UNPACKED_BYTES = 128 * 2 ** 20;
export const MAX_BODY_CHARACTERS = 20_000_000;
export const MAX_PAGES = 10_000;
/** For one row, and for a file of markup or annotations. */
export const MAX_SOURCE_CHARACTERS = 100_000_000;

export function checkSize(bytes: number, limit: number, what: string): void {
  if (bytes > limit) throw new PithError('too-large', `${what} is larger than ${limit / 2 ** 20} MB`);
}

export function checkLength(characters: number, limit: number, what: string): void {
  if (characters > limit) {
    throw new PithError('too-large', `${what} is longer than ${limit / 1e6} million characters`);
  }
}

/** Refuses a body that cannot be a document. */
export function checkBody(body: string): void {
  checkLength(body.length, MAX_BODY_CHARACTERS, 'The text');
  if (!/[\p{L}\p{N}]/u.test(body)) throw new PithError('no-text', 'There is no text in it');
}
