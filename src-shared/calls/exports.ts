import { z } from 'zod';
import { EXPORT_FORMATS } from '../briefing';
import type { Exported } from '../library';
import { name, path, returns } from './call';
import { selection, sort } from './documents';

/**
 * One summary is `{ ids: [id] }`, and a collection's briefing `{ scope: { collectionId } }`. Ids keep their
 * order, and a scope has that of its list. The title defaults to the document's or the collection's.
 * It fails if no selected document has a summary.
 */
const briefing = z.object({ selection, sort: sort.optional(), title: name.optional() });
const format = z.enum(EXPORT_FORMATS);

export const exportCalls = {
  /** The file's content, for a page to offer as a download. */
  exportBriefing: returns<Exported & { fileName: string; mediaType: string; base64: string }>().for(
    briefing.extend({ format }),
  ),
  /** Writes the file, whole or not at all, in place of any that is there. */
  saveBriefing: returns<Exported>().for(briefing.extend({ format, path })),
  /** For the clipboard. */
  copyBriefing: returns<Exported & { text: string; html: string }>().for(briefing),
};
