import type { Format } from '#shared/formats';

const NUMBER = new Intl.NumberFormat('en');
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

export const number = (value: number): string => NUMBER.format(value);

export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

export const languageName = (code: string): string => (code === 'und' ? '' : (LANGUAGES.of(code) ?? code));

export const fileName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

/** Joins the facts that are there, for a caption. */
export const facts = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(' · ');

export const FORMAT_NAMES: Record<Format, string> = {
  text: 'Text',
  markdown: 'Markdown',
  pdf: 'PDF',
  docx: 'Word',
  odt: 'OpenDocument',
  rtf: 'RTF',
  epub: 'EPUB',
  html: 'Web page',
  eml: 'Email',
  csv: 'CSV',
  jsonl: 'JSONL',
};
