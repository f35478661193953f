import type { Language, LanguagePreview } from '#shared/language';
import { analyze } from './document';
import { identifyLanguage } from './language';
import { definedProfiles, profileOf, useLanguages } from './profiles';
import { fold } from './words';

/** What a definition would make of a text, beside the user's other definitions. It changes nothing. */
export async function previewLanguage(language: Language, text: string): Promise<LanguagePreview> {
  const saved = definedProfiles().map(({ definition }) => definition);
  useLanguages([language, ...saved.filter(({ code }) => code !== language.code)]);
  try {
    const { words, stem, stopWords } = profileOf(language.code);
    const { sentences } = await analyze(text, language.code);
    return {
      identified: identifyLanguage(text),
      sentences: sentences.map(({ text }) => ({
        text,
        words: words(text).map((word) => ({ word, stem: stem(fold(word)), stop: stopWords.has(fold(word)) })),
      })),
    };
  } finally {
    useLanguages(saved);
  }
}
