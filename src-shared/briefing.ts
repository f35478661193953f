/** Summaries as they leave Pith. */
import type { Method } from './summary';

/** `text` is also what goes to the clipboard. */
export const EXPORT_FORMATS = ['markdown', 'docx', 'html', 'csv', 'jsonl', 'text'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Each format's name for people, and its files' extension without the dot. */
export const EXPORT_FILES: Record<ExportFormat, { name: string; extension: string }> = {
  markdown: { name: 'Markdown', extension: 'md' },
  docx: { name: 'Word document', extension: 'docx' },
  html: { name: 'Web page', extension: 'html' },
  csv: { name: 'CSV spreadsheet', extension: 'csv' },
  jsonl: { name: 'JSON Lines', extension: 'jsonl' },
  text: { name: 'Plain text', extension: 'txt' },
};

export interface BriefingSentence {
  text: string;
  /** The page of its source sentence, in formats that have pages. */
  page?: number;
  /** Whether a model changed the source's wording. */
  generated?: boolean;
}

export interface BriefingEntry {
  /** The document's id. Only JSONL carries it. */
  id?: string | number;
  title: string;
  /** The name of the file that the document came from, without its folder. May be empty. */
  source: string;
  method: Method;
  sentences: BriefingSentence[];
}

export interface Briefing {
  /** For one summary, pass its entry's title: it is then shown once. */
  title: string;
  entries: BriefingEntry[];
}
