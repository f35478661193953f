import { extname } from 'node:path';
import { EXPORT_FILES, EXPORT_FORMATS, type ExportFormat } from '#shared/briefing';
import { PithError } from '#shared/errors';
import { counted, note, printable, write } from '../output';
import { settingsFrom, type SettingsFlags } from '../settings-options';
import { scopeFrom, type ScopeFlags } from './scope';
import { withLibrary, type LibraryFlags } from './session';

type Flags = LibraryFlags &
  ScopeFlags &
  SettingsFlags & { format?: ExportFormat; out?: string; title?: string };

function formatFrom({ format, json, out }: Flags): ExportFormat {
  const extension = extname(out ?? '')
    .slice(1)
    .toLowerCase();
  const chosen =
    format ?? (json ? 'jsonl' : EXPORT_FORMATS.find((name) => EXPORT_FILES[name].extension === extension));
  if (!chosen && extension) {
    throw new PithError(
      'invalid-request',
      `Pith does not write .${extension} files. Choose one with --format: ${EXPORT_FORMATS.join(', ')}`,
    );
  }
  if (chosen === 'docx' && !out && process.stdout.isTTY) {
    throw new PithError('invalid-request', 'A Word document cannot be shown here. Name a file with --out');
  }
  return chosen ?? 'markdown';
}

export async function exportBriefing(named: number[], flags: Flags): Promise<void> {
  const { out, title } = flags;
  const format = formatFrom(flags);
  const settings = await settingsFrom(flags);

  await withLibrary(flags, async (session) => {
    const { call, finish } = session;
    const { scope, sort } = await scopeFrom(session, flags);
    const everything = { sort, offset: 0, limit: Number.MAX_SAFE_INTEGER };
    const found = await call('listDocumentIds', { scope, ...everything });
    const missing = named.find((id) => !found.includes(id));
    if (missing) throw new PithError('not-found', `There is no document ${missing} among those chosen`);
    const ids = named.length > 0 ? named : found;
    if (ids.length === 0) return note('No documents');

    const summarized = { ...scope, summarized: true };
    const ready = new Set(
      settings ? [] : await call('listDocumentIds', { scope: summarized, ...everything }),
    );
    const waiting = ids.filter((id) => !ready.has(id));
    const { collectionId } = scope;
    if (waiting.length > 0)
      await finish(await call('summarize', { selection: { ids: waiting }, settings, collectionId }));

    const request = {
      selection: { ids },
      format,
      title: title ?? (named.length > 0 ? undefined : flags.collection),
    };
    if (out) {
      const { documents } = await call('saveBriefing', { ...request, path: out });
      return note(`Wrote ${counted(documents, 'document')} to ${out}`);
    }
    const bytes = Buffer.from((await call('exportBriefing', request)).base64, 'base64');
    await write(process.stdout.isTTY ? printable(bytes.toString().replaceAll('\r\n', '\n')) : bytes);
  });
}
