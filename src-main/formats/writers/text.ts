import type { Briefing } from '#shared/briefing';
import { writeLines } from './parts';

export function writeText(briefing: Briefing): string {
  return writeLines(briefing, ({ kind, text }) => (kind === 'sentence' ? `• ${text}` : text));
}
