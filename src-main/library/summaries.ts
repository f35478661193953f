/** A document keeps one summary for each of the settings it was summarized with, and remembers which to show. */
import type { StoredSummary } from '#shared/library';
import { settingsSchema } from '#shared/settings-schema';
import { DEFAULT_SETTINGS, type Settings, type Summary } from '#shared/summary';
import type { Library } from './database';

/** The schema fixes the order of keys, so equal settings are equal text. */
const toJson = (settings: Settings): string => JSON.stringify(settingsSchema.parse(settings));

export function parseSettings(json: string | null): Settings {
  return json === null ? DEFAULT_SETTINGS : settingsSchema.parse(JSON.parse(json));
}

/** Without `settings`, each document keeps its own, or takes the defaults. */
export function rememberSettings(library: Library, documentIds: number[], settings?: Settings): void {
  library.run(
    'UPDATE documents SET settings = coalesce(?, settings, ?) WHERE id IN (SELECT value FROM json_each(?))',
    settings ? toJson(settings) : null,
    toJson(DEFAULT_SETTINGS),
    JSON.stringify(documentIds),
  );
}

/** Documents whose new summary is not coming go back to showing their latest. */
export function restoreSettings(library: Library, documentIds: number[]): void {
  library.run(
    `UPDATE documents AS d
     SET settings = (
       SELECT s.settings FROM summaries s WHERE document_id = d.id ORDER BY s.settings = d.settings DESC, s.id DESC
     )
     WHERE id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(documentIds),
  );
}

/** Returns false if the document has been deleted meanwhile. */
export function storeSummary(
  library: Library,
  { documentId, settings, summary }: { documentId: number; settings: Settings; summary: Summary },
): boolean {
  const { model, ...content } = summary;
  const { changes } = library.run(
    `INSERT OR REPLACE INTO summaries (document_id, method, settings, model, created_at, content)
     SELECT id, ?, ?, ?, ?, ? FROM documents WHERE id = ?`,
    settings.method,
    toJson(settings),
    model,
    Date.now(),
    JSON.stringify(content),
    documentId,
  );
  return changes > 0;
}

/** The summary made with the settings that the document remembers. */
export function findSummary(library: Library, documentId: number): StoredSummary | null {
  const row = library.row<{
    id: number;
    model: string | null;
    createdAt: number;
    settings: string;
    content: string;
  }>(
    `SELECT s.id, model, created_at AS createdAt, s.settings, content
     FROM documents d JOIN summaries s ON s.document_id = d.id AND s.settings = d.settings WHERE d.id = ?`,
    documentId,
  );
  if (!row) return null;
  const { content, settings, ...columns } = row;
  return {
    ...(JSON.parse(content) as Omit<Summary, 'model'>),
    ...columns,
    settings: parseSettings(settings),
  };
}
