/** Summaries, tables and models on their way out: to a file, a download or the clipboard. */
import { EXPORT_FILES, type ExportFormat } from '#shared/briefing';
import type { Exportable } from '#shared/calls/files';
import type { Request, Results } from '#shared/contract';
import type { Exported } from '#shared/library';
import { count, facts, fileName, number } from '../app/format';
import { notices } from '../app/notices.svelte';
import { bridge, call } from '../bridge';

export type Briefing = Request<'copyBriefing'>;
type FileType = { name: string; extension: string };

function report({ documents, unsummarized }: Exported, verb: string): void {
  const done = documents === 1 ? `Summary ${verb}` : `${number(documents)} summaries ${verb}`;
  notices.tell(
    facts(done, unsummarized > 0 && `${count(unsummarized, 'document')} with no summary left out`),
  );
}

export async function copyBriefing(briefing: Briefing): Promise<void> {
  const { text, html, ...exported } = await call('copyBriefing', briefing);
  // The browser parses it under this page's policy, which allows no inline style sheet.
  const forms = Object.entries({ 'text/plain': text, 'text/html': html.replace(/<style>.*?<\/style>/s, '') });
  const blobs = forms.map(([type, content]) => [type, new Blob([content], { type })]);
  await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  report(exported, 'copied');
}

export async function exportBriefing(
  briefing: Briefing & { title: string },
  format: ExportFormat,
): Promise<void> {
  if (!bridge.choosePaths) {
    const file = await call('exportBriefing', { ...briefing, format });
    download(file);
    return report(file, 'exported');
  }
  const path = await askWhere(briefing.title, EXPORT_FILES[format]);
  if (path) report(await call('saveBriefing', { ...briefing, format, path }), 'exported');
}

const FILE_TYPES: Partial<Record<Exportable['kind'], FileType>> = {
  model: { name: 'Pith model', extension: 'pith' },
  languages: { name: 'JSON', extension: 'json' },
  schedule: { name: 'JSON', extension: 'json' },
};

/** Saves a model, a schedule, some languages or a table. `title` suggests the file's name. */
export async function exportFile(what: Exportable, title: string): Promise<void> {
  if (!bridge.choosePaths) return download(await call('exportFile', { what }));
  const path = await askWhere(title, FILE_TYPES[what.kind] ?? EXPORT_FILES.csv);
  if (!path) return;
  await call('saveFile', { what, path });
  notices.tell(`${fileName(path)} saved`);
}

async function askWhere(title: string, { name, extension }: FileType): Promise<string | undefined> {
  const stem = title.replace(/[\\/:*?"<>|\s]+/g, ' ').trim();
  const paths = await bridge.choosePaths?.({
    kind: 'new',
    title: 'Export',
    action: 'Export',
    suggestion: `${stem.slice(0, 60)}.${extension}`,
    filter: { name, extensions: [extension] },
  });
  return paths?.[0];
}

/** Hands a file to the browser. The window has no downloads: there, `askWhere` to save. */
function download({ base64, fileName, mediaType }: Results['exportFile']): void {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(new Blob([bytes], { type: mediaType })),
    download: fileName,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
