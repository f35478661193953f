import { readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';

/** Dot files, Word's lock files and Windows' folder settings. */
const HIDDEN = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;

/**
 * Replaces each folder with the files under it, sorted by name. A path that is missing, or a folder that is
 * closed or was named and holds nothing, stays in the list, so that reading it reports why.
 */
export async function listFiles(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  const visited = new Set<string>();
  const byName = new Intl.Collator('en', { numeric: true });

  async function visit(path: string): Promise<'folder' | 'other'> {
    const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
    if (!entries) {
      files.push(path);
      return 'other';
    }
    const real = await realpath(path);
    if (visited.has(real)) return 'other';
    visited.add(real);
    for (const entry of entries.sort((a, b) => byName.compare(a.name, b.name))) {
      if (HIDDEN.test(entry.name)) continue;
      if (entry.isFile()) files.push(join(path, entry.name));
      else await visit(join(path, entry.name));
    }
    return 'folder';
  }

  for (const path of paths) {
    const before = files.length;
    if ((await visit(path)) === 'folder' && files.length === before) files.push(path);
  }
  return files;
}
