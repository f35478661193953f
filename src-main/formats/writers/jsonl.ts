import type { Briefing } from '#shared/briefing';

export function writeJsonl({ entries }: Briefing): string {
  const lines = entries.map(({ id, title, source, method, sentences }) => {
    const summary = sentences.map(({ text }) => text).join(' ');
    return `${JSON.stringify({ id, title, source, method, summary, sentences })}\n`;
  });
  return lines.join('');
}
