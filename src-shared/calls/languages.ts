import { z } from 'zod';
import { languageSchema, type Language, type LanguagePreview } from '../language';
import { nothing, path, returns } from './call';

export const code = languageSchema.shape.code;

export interface LanguageRow {
  code: string;
  name: string;
  /** Whether the library has a definition of its own for it. */
  edited: boolean;
  documents: number;
}

export interface LanguageList {
  /** Those that are edited or have documents, commonest first. */
  languages: LanguageRow[];
  /** The values that `stemmer` can have, besides the empty one. */
  stemmers: string[];
  /** Documents that are being identified and indexed again, after a change. */
  reindexing: { finished: number; total: number } | null;
}

/** To export definitions, see `exportFile`. */
export const languageCalls = {
  listLanguages: returns<LanguageList>().for(nothing),
  /** The library's definition, or else Pith's own. Any code has one, so this also starts a new language. */
  getLanguage: returns<Language>().for(z.object({ code })),
  /** Documents are then identified and indexed again in the background. Their summaries stay until made again. */
  saveLanguage: returns().for(z.object({ language: languageSchema })),
  /** Goes back to Pith's own definition. */
  resetLanguage: returns().for(z.object({ code })),
  /** Changes nothing. */
  previewLanguage: returns<LanguagePreview>().for(
    z.object({ language: languageSchema, text: z.string().max(20_000) }),
  ),
  /** Saves each definition in a JSON file. */
  importLanguages: returns<Language[]>().for(z.object({ path })),
};
