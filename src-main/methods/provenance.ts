/** Which documents a model was trained on, without their text. */
import { createHash } from 'node:crypto';

const MARK_LENGTH = 8;

/** A short digest of a text, the same whatever its white space. */
export function markOf(text: string): string {
  return createHash('sha256').update(text.replace(/\s+/g, '')).digest('base64url').slice(0, MARK_LENGTH);
}

/** Tells whether a text is among those whose marks are joined in `marks`. */
export function trainedOn(marks: string): (text: string) => boolean {
  const known = new Set(marks.match(new RegExp(`.{${MARK_LENGTH}}`, 'g')));
  return (text) => known.has(markOf(text));
}
