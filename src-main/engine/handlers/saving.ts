/** What every export shares. */
import { PithError } from '#shared/errors';
import { explainWriteError } from '../../disk';
import type { Library } from '../../library/connection';
import { checkDestination } from '../../library/destination';

/** A name that every system allows. */
export function toFileName(title: string, extension: string): string {
  const words = title.replace(/[\s<>:"/\\|?*…\p{Cc}]+/gu, ' ');
  const stem = [...words]
    .slice(0, 60)
    .join('')
    .replace(/^[ .]+|[ .]+$/g, '');
  return `${stem || 'Untitled'}.${extension}`;
}

/** The file appears whole, or whatever was at `path` stays. */
export async function saveBytes(library: Library, path: string, bytes: Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  try {
    await checkDestination(library, path);
    await writeFileAtomic(path, bytes);
  } catch (cause) {
    throw new PithError('unwritable-file', `${path} was not written: ${explainWriteError(cause)}`, { cause });
  }
}
