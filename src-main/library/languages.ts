/** The library's own definitions of languages. */
import type { Language } from '#shared/language';
import { useLanguages } from '../text/profiles';
import type { Library } from './connection';
import { countEverywhere } from './frequencies';

export function listDefinitions(library: Library): Language[] {
  return library
    .values<string>('SELECT definition FROM languages ORDER BY code')
    .map((json) => JSON.parse(json));
}

/** Makes this process read text by the library's definitions. It throws if one of them cannot be used. */
export const useLanguagesOf = (library: Library): void => useLanguages(listDefinitions(library));

/** Returns whether that is a change. */
export function saveDefinition(library: Library, language: Language): boolean {
  const { changes } = library.run(
    `INSERT INTO languages VALUES (?, ?)
     ON CONFLICT DO UPDATE SET definition = excluded.definition WHERE definition != excluded.definition`,
    language.code,
    JSON.stringify(language),
  );
  return changes > 0;
}

/** Returns whether there was one. */
export function deleteDefinition(library: Library, code: string): boolean {
  return library.run('DELETE FROM languages WHERE code = ?', code).changes > 0;
}

export function countByLanguage(library: Library): { code: string; documents: number }[] {
  return library.rows(
    'SELECT language AS code, count(*) AS documents FROM documents WHERE trashed = 0 GROUP BY language',
  );
}

export interface Indexed {
  id: number;
  language: string;
  /** JSON. */
  terms: string;
}

export function findIndexed(library: Library, id: number): (Indexed & { body: string }) | undefined {
  return library.row(
    'SELECT id, language, terms, body FROM documents JOIN texts ON document_id = id WHERE id = ?',
    id,
  );
}

/** Gives documents another language and other terms, and keeps the frequencies in step. */
export function storeIndexed(library: Library, documents: Indexed[]): void {
  const present = documents.filter(
    (document) =>
      library.run('UPDATE documents SET language = @language WHERE id = @id', document).changes > 0,
  );
  const ids = present.map(({ id }) => id);
  countEverywhere(library, ids, -1);
  for (const document of present)
    library.run('UPDATE texts SET terms = @terms WHERE document_id = @id', document);
  countEverywhere(library, ids, 1);
}
