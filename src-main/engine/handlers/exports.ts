import { basename } from 'node:path';
import { EXPORT_FILES, type Briefing, type BriefingEntry, type ExportFormat } from '#shared/briefing';
import type { exportCalls } from '#shared/calls/exports';
import type { Request } from '#shared/contract';
import { PithError } from '#shared/errors';
import type { Exported } from '#shared/library';
import { pageAt } from '#shared/outline';
import { writeBriefing } from '../../formats/write';
import { requireCollection } from '../../library/collections';
import type { Library } from '../../library/connection';
import { getFacts, getOutline } from '../../library/documents';
import { selectIds } from '../../library/find';
import { shownSummary } from '../../library/summaries';
import type { Context, Handlers } from './context';
import { saveBytes, toFileName } from './saving';

const MEDIA_TYPES: Record<ExportFormat, string> = {
  markdown: 'text/markdown',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  html: 'text/html',
  csv: 'text/csv',
  jsonl: 'application/jsonl',
  text: 'text/plain',
};

function toEntry(library: Library, id: number): BriefingEntry | undefined {
  const summary = shownSummary(library, id);
  if (!summary) return undefined;
  const { title, source } = getFacts(library, id);
  const outline = getOutline(library, id);
  return {
    id,
    title,
    source: basename(source ?? ''),
    method: summary.settings.method,
    sentences: summary.sentences.map(({ text, start, generated }) => ({
      text,
      page: pageAt(outline, start),
      generated,
    })),
  };
}

function gather(library: Library, request: Request<'copyBriefing'>): Exported & { briefing: Briefing } {
  const { selection, sort } = request;
  return library.read(() => {
    const ids = selectIds(library, selection, sort);
    const entries = ids.flatMap((id) => toEntry(library, id) ?? []);
    if (entries.length === 0) {
      const cause = ids.length === 0 ? 'no document is selected' : 'no selected document has a summary yet';
      throw new PithError('not-found', `There is nothing to export: ${cause}`);
    }
    const collectionId = 'scope' in selection ? selection.scope.collectionId : undefined;
    const plainTitle = entries.length === 1 ? entries[0].title : 'Briefing';
    const title = request.title ?? (collectionId ? requireCollection(library, collectionId) : plainTitle);
    return {
      briefing: { title, entries },
      documents: entries.length,
      unsummarized: ids.length - entries.length,
    };
  });
}

export const exportHandlers = ({ library }: Context): Handlers<typeof exportCalls> => ({
  async exportBriefing({ format, ...request }) {
    const { briefing, ...counts } = gather(library, request);
    const base64 = Buffer.from(await writeBriefing(format, briefing)).toString('base64');
    return {
      ...counts,
      fileName: toFileName(briefing.title, EXPORT_FILES[format].extension),
      mediaType: MEDIA_TYPES[format],
      base64,
    };
  },

  async saveBriefing({ format, path, ...request }) {
    const { briefing, ...counts } = gather(library, request);
    await saveBytes(library, path, Buffer.from(await writeBriefing(format, briefing)));
    return counts;
  },

  async copyBriefing(request) {
    const { briefing, ...counts } = gather(library, request);
    const write = async (format: ExportFormat): Promise<string> =>
      new TextDecoder().decode(await writeBriefing(format, briefing));
    return { ...counts, text: await write('text'), html: await write('html') };
  },
});
