/** The files that Pith reads. */

/** Extensions in lower case, without the first dot. */
export const FORMAT_EXTENSIONS = {
  text: ['txt', 'text'],
  markdown: ['md', 'markdown'],
  pdf: ['pdf'],
  docx: ['docx'],
  odt: ['odt'],
  rtf: ['rtf'],
  epub: ['epub'],
  html: ['html', 'htm', 'xhtml'],
  eml: ['eml'],
  csv: ['csv', 'tsv', 'csv.gz', 'tsv.gz'],
  jsonl: ['jsonl', 'ndjson', 'jsonl.gz', 'ndjson.gz'],
};
export type Format = keyof typeof FORMAT_EXTENSIONS;

/** For file dialogs, which go by what follows the last dot. */
export const READABLE_EXTENSIONS = [
  ...new Set(Object.values(FORMAT_EXTENSIONS).flatMap((all) => all.map((one) => one.replace(/.*\./, '')))),
];

/** A name with no extension is plain text. */
export function formatOf(path: string): Format | undefined {
  const extension = /[^/\\]\.([^./\\]+(?:\.gz)?)$/.exec(path.toLowerCase())?.[1] ?? 'txt';
  return (Object.keys(FORMAT_EXTENSIONS) as Format[]).find((format) =>
    FORMAT_EXTENSIONS[format].includes(extension),
  );
}

/** Whether the file holds one document a row. */
export function hasRows(path: string): boolean {
  const format = formatOf(path);
  return format === 'csv' || format === 'jsonl';
}

/** Fields are the columns or keys of a file of rows. Their names match in any letter case. */
export interface ReadOptions {
  /** Holds the text. Default: `text`. */
  field?: string;
  /** Default: `title`. Empty for none. */
  titleField?: string;
  /** Holds a reference summary. Default: `summary`. Empty for none. */
  referenceField?: string;
  /** Such as `windows-1251`. It replaces the recognized encoding of text, Markdown, HTML and row files. */
  encoding?: string;
}

export interface RowPreview {
  columns: string[];
  /** The first few rows, a cell for each column, cut short. */
  rows: string[][];
  /** The columns to offer first: those named in the options, else the likeliest. Pass them when importing. */
  field: string | null;
  titleField: string | null;
  referenceField: string | null;
}
