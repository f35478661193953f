/** Writes a briefing. A format's code is loaded when it is first asked for. */
import type { Briefing, ExportFormat } from '#shared/briefing';

const WRITERS: Record<ExportFormat, (briefing: Briefing) => Promise<string | Uint8Array>> = {
  markdown: async (briefing) => (await import('./writers/markdown')).writeMarkdown(briefing),
  docx: async (briefing) => (await import('./writers/docx')).writeDocx(briefing),
  html: async (briefing) => (await import('./writers/html')).writeHtml(briefing),
  csv: async (briefing) => (await import('./writers/csv')).writeCsv(briefing),
  jsonl: async (briefing) => (await import('./writers/jsonl')).writeJsonl(briefing),
  text: async (briefing) => (await import('./writers/text')).writeText(briefing),
};

/** All but DOCX are UTF-8. */
export async function writeBriefing(format: ExportFormat, briefing: Briefing): Promise<Uint8Array> {
  const written = await WRITERS[format](briefing);
  return typeof written === 'string' ? new TextEncoder().encode(written) : written;
}
