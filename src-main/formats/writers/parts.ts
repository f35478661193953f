/** What a briefing says, in order, for the formats that people read. */
import type { Briefing, BriefingSentence } from '#shared/briefing';
import { oneLine } from '../title';

export interface Part {
  kind: 'title' | 'heading' | 'source' | 'sentence';
  text: string;
  /** Such as "(p. 3)". It is set apart from the text. */
  note?: string;
}

export function partsOf({ title, entries }: Briefing): Part[] {
  const titled = entries.length === 1 && entries[0].title === title;
  const parts: Part[] = [{ kind: 'title', text: oneLine(title) }];
  for (const entry of entries) {
    if (!titled) parts.push({ kind: 'heading', text: oneLine(entry.title) });
    const source = entry.source ? `Source: ${oneLine(entry.source)} · ` : '';
    parts.push({ kind: 'source', text: `${source}Method: ${entry.method}` });
    for (const sentence of entry.sentences) {
      parts.push({ kind: 'sentence', text: oneLine(sentence.text), note: noteOn(sentence) });
    }
  }
  return parts;
}

function noteOn({ page, generated }: BriefingSentence): string | undefined {
  const notes = [page && `p. ${page}`, generated && 'generated wording'].filter(Boolean);
  return notes.length > 0 ? `(${notes.join(', ')})` : undefined;
}

/** For the formats of plain lines. A list's items stand together, and all else apart. */
export function writeLines(briefing: Briefing, lineOf: (part: Part) => string): string {
  const lines = partsOf(briefing).map((part, index, parts) => {
    const next = parts[index + 1];
    const apart = next && (part.kind !== 'sentence' || next.kind !== 'sentence');
    return `${lineOf(part)}${part.note ? ` ${part.note}` : ''}\n${apart ? '\n' : ''}`;
  });
  return lines.join('');
}
