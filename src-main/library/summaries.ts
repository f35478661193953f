/** A document keeps one summary for each of the settings it was summarized with, and shows one of them. */
import type { StoredSummary } from '#shared/library';
import { settingsSchema } from '#shared/settings-schema';
import { DEFAULT_SETTINGS, type Settings, type Summary, type SummarySentence } from '#shared/summary';
import { LIST, type Library } from './connection';
import { indexText } from './search-text';

const SHOWN = 'summaries WHERE id = (SELECT summary_id FROM documents WHERE id = ?)';

/** The schema fixes the order of keys, so equal settings are equal text. */
const toJson = (settings: Settings): string => JSON.stringify(settingsSchema.parse(settings));

export const sameSettings = (a: Settings, b: Settings): boolean => toJson(a) === toJson(b);

export function parseSettings(json: string | null): Settings {
  return json === null ? DEFAULT_SETTINGS : settingsSchema.parse(JSON.parse(json));
}

/** Without `settings`, each document keeps its own, or takes the defaults. */
export function rememberSettings(library: Library, documentIds: number[], settings?: Settings): void {
  library.run(
    `UPDATE documents SET settings = coalesce(?, settings, ?) WHERE id IN ${LIST}`,
    settings ? toJson(settings) : null,
    toJson(DEFAULT_SETTINGS),
    JSON.stringify(documentIds),
  );
}

/** Documents whose new summary is not coming go back to the settings of the one they have. */
export function restoreSettings(library: Library, documentIds: number[]): void {
  library.run(
    `UPDATE documents SET settings = (SELECT settings FROM summaries WHERE id = summary_id) WHERE id IN ${LIST}`,
    JSON.stringify(documentIds),
  );
}

export interface NewSummary {
  documentId: number;
  settings: Settings;
  summary: Summary;
}

/** Returns false if the document has been erased meanwhile. */
export function storeSummary(library: Library, { documentId, settings, summary }: NewSummary): boolean {
  const { model, sentences, ...details } = summary;
  const json = toJson(settings);
  const id = library.value<number>(
    `INSERT OR REPLACE INTO summaries (document_id, method, settings, model, created_at, sentences, details)
     SELECT id, ?, ?, ?, ?, ?, ? FROM documents WHERE id = ? RETURNING id`,
    ...[
      settings.method,
      json,
      model,
      Date.now(),
      JSON.stringify(sentences),
      JSON.stringify(details),
      documentId,
    ],
  );
  if (id === undefined) return false;
  // A slow job's summary must not displace one that was asked for later.
  const shown = library.run(
    `UPDATE documents SET summary_id = @id, settings = coalesce(settings, @json)
     WHERE id = @documentId AND (settings = @json OR NOT EXISTS (SELECT 1 FROM summaries WHERE id = summary_id))`,
    { id, json, documentId },
  );
  if (shown.changes > 0) {
    const text = indexText(sentences.map(({ text }) => text).join('\n'));
    library.run('INSERT OR REPLACE INTO summary_search (rowid, summary) VALUES (?, ?)', documentId, text);
  }
  return true;
}

export function shownSentences(library: Library, documentId: number): SummarySentence[] | undefined {
  const sentences = library.value<string>(`SELECT sentences FROM ${SHOWN}`, documentId);
  return sentences === undefined ? undefined : JSON.parse(sentences);
}

export function shownSummary(library: Library, documentId: number): StoredSummary | undefined {
  type Json = Record<'settings' | 'sentences' | 'details', string>;
  const row = library.row<Pick<StoredSummary, 'id' | 'model' | 'createdAt'> & Json>(
    `SELECT id, model, created_at AS createdAt, settings, sentences, details FROM ${SHOWN}`,
    documentId,
  );
  if (!row) return undefined;
  const { settings, sentences, details, ...columns } = row;
  return {
    ...JSON.parse(details),
    ...columns,
    settings: parseSettings(settings),
    sentences: JSON.parse(sentences),
  };
}
