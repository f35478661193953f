import type { Briefing } from '#shared/briefing';
import { writeLines } from './parts';

const MARKS = { title: '# ', heading: '## ', source: '', sentence: '- ' };

/** Inline syntax anywhere, and what would open a list or a rule at the start. */
const SYNTAX = /[\\`*_[\]<>#|~$]|&(?=#?\w+;)|^[-+=]|(?<=^\d+)[.)]/g;

export function writeMarkdown(briefing: Briefing): string {
  return writeLines(briefing, ({ kind, text }) => MARKS[kind] + text.replace(SYNTAX, '\\$&'));
}
