import { oneLine } from '../../formats/title';
import { note, print, printJson } from '../output';
import { scopeFrom, type ScopeFlags } from './scope';
import { withLibrary, type LibraryFlags } from './session';

const PAGE = 1000;

export function list(
  query: string | undefined,
  flags: LibraryFlags & ScopeFlags & { limit?: number },
): Promise<void> {
  const { limit = Infinity, json } = flags;
  return withLibrary(flags, async (session) => {
    const chosen = await scopeFrom(session, { ...flags, query });
    // A blank query finds nothing, though a blank search box lists everything.
    let total = query?.trim() === '' ? 0 : Infinity;
    for (let offset = 0; offset < Math.min(total, limit); offset += PAGE) {
      const page = await session.call('listDocuments', {
        ...chosen,
        offset,
        limit: Math.min(PAGE, limit - offset),
      });
      total = page.total;
      for (const row of page.rows) {
        if (json) await printJson(row);
        else await print(`${row.id}\t${oneLine(row.title)}${query ? `\n\t${row.excerpt}` : ''}`);
      }
    }
    if (total === 0 && !json) note('No documents');
  });
}
