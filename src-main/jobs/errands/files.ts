import type { Exportable } from '#shared/calls/files';
import { PithError } from '#shared/errors';
import type { Library } from '../../library/connection';
import { openLibrary, toLibraryFailure } from '../../library/database';
import { erase, scrub } from '../../library/trash';

export type Table = Exclude<Exportable, { kind: 'model' | 'languages' | 'schedule' }>;

export async function writeTable(library: Library, what: Table): Promise<{ title: string; csv: string }> {
  const [{ tabulate }, { toCsv }] = await Promise.all([
    import('./tables'),
    import('../../formats/writers/csv'),
  ]);
  const { title, rows } = await tabulate(library, what);
  return { title, csv: toCsv(rows) };
}

/** The one errand that writes, through a connection of its own. The engine lends it the database. */
export function emptyTrash({ directory }: Library, documentIds: number[]): number {
  const library = openLibrary(directory);
  try {
    const erased = library.write(() => erase(library, documentIds));
    scrub(library);
    return erased;
  } catch (error) {
    const { code, message } = toLibraryFailure(library, error);
    throw new PithError(code, message);
  } finally {
    library.close();
  }
}
