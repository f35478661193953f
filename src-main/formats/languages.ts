import { z } from 'zod';
import { PithError } from '#shared/errors';
import { languageSchema, type Language } from '#shared/language';
import { readTextFile } from './read';

/** A JSON file of one definition, or of a list of them. Of two with one code, the later counts. */
export async function readLanguages(path: string): Promise<Language[]> {
  const refuse = (reason: string): PithError => new PithError('invalid-request', `${path}: ${reason}.`);
  const text = await readTextFile(path);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw refuse('not JSON');
  }
  const { data, error } = z.array(languageSchema).min(1).max(200).safeParse([value].flat());
  if (data) return [...new Map(data.map((language) => [language.code, language])).values()];
  const [{ path: field, message }] = error.issues;
  throw refuse(`not a definition of a language. ${z.core.toDotPath(field.slice(1)) || 'It'}: ${message}`);
}
