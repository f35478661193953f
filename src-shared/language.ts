/** A language as data. Pith has definitions of its own, and a user's definition replaces the one with its code. */
import { z } from 'zod';

const words = z.array(z.string().trim().min(1).max(100)).max(5000);

function isLanguageCode(code: string): boolean {
  try {
    return Intl.getCanonicalLocales(code)[0] === code;
  } catch {
    return false;
  }
}

export const languageSchema = z.object({
  code: z.string().refine(isLanguageCode, 'A code is a BCP 47 tag, such as "am", "om" or "pt-BR"'),
  name: z.string().trim().min(1).max(100),
  /** Identification: a text is in this language if enough of its words are stop words, or hold these letters. */
  letters: z.string().max(1000),
  stopWords: words,
  /** Characters that end a sentence, besides those that Unicode lists for every script. */
  endings: z.string().max(50),
  /** Words, without their last full stop, after which a sentence goes on. */
  abbreviations: words,
  /** Characters that count as letters inside a word, such as an apostrophe. */
  joiners: z.string().max(50),
  /** A Snowball algorithm, such as "russian", or empty for none. */
  stemmer: z.string().max(50),
  /** The longest of each is cut from a word, if it leaves enough of a stem. */
  prefixes: words,
  suffixes: words,
});

export type Language = z.infer<typeof languageSchema>;

/** What a definition makes of a sample of text. */
export interface LanguagePreview {
  /** The code that the sample is identified as. */
  identified: string;
  sentences: { text: string; words: { word: string; stem: string; stop: boolean }[] }[];
}
