/** Summaries on their way out: to a file, a download or the clipboard. */
import { EXPORT_FILES, type ExportFormat } from '#shared/briefing';
import type { Request } from '#shared/contract';
import type { Exported } from '#shared/library';
import { count, facts, number } from '../app/format';
import { notices } from '../app/notices.svelte';
import { bridge, call } from '../bridge';

export type Briefing = Request<'copyBriefing'>;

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
    const { base64, fileName, mediaType, ...exported } = await call('exportBriefing', {
      ...briefing,
      format,
    });
    download(
      new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName, { type: mediaType }),
    );
    return report(exported, 'exported');
  }
  const { name, extension } = EXPORT_FILES[format];
  const suggestion = `${briefing.title
    .replace(/[\\/:*?"<>|\s]+/g, ' ')
    .trim()
    .slice(0, 60)}.${extension}`;
  const filter = { name, extensions: [extension] };
  const [path] = await bridge.choosePaths({
    kind: 'new',
    title: 'Export',
    action: 'Export',
    suggestion,
    filter,
  });
  if (path) report(await call('saveBriefing', { ...briefing, format, path }), 'exported');
}

/** Hands a file to the browser. The window has no downloads: there, ask `bridge.choosePaths` where to save. */
export function download(file: File): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
