import { francAll } from 'franc-min';
import { definedProfiles, profileOf, type Profile } from './profiles';
import { fold, splitWords } from './words';

const SAMPLE_LENGTH = 600;
/** Below this many words, letter statistics are too thin to overrule stop words. */
const SHORT_TEXT = 40;
/** The share of a text's words that must tell of a user's language. */
const LEAST_FIT = 0.08;
/** A user's list of stop words is often shorter than that of the neighbour which the language is taken for. */
const FIT_AGAINST_FOUND = 0.75;

/** What a short text in each script is taken for, unless its stop words say otherwise, and the letters that settle it. */
const USUAL_LANGUAGES: [RegExp, string, RegExp?][] = [
  [/^[a-z]+$/, 'en'],
  [/^[а-яё]+$/, 'ru', /[ыэё]/],
  [/^[\u0621-\u0652]+$/, 'ar'],
  [/^\p{sc=Devanagari}+$/u, 'hi'],
];

/** Passages from the start, the middle and the end, since a title page may be in another language. */
function sample(text: string): string {
  if (text.length <= 3 * SAMPLE_LENGTH) return text;
  return [0.05, 0.4, 0.7]
    .map((share) => Math.floor(share * text.length))
    .map((start) => text.slice(start, start + SAMPLE_LENGTH))
    .join(' ');
}

/** The user's definition that fits best, if any does, and if the language found otherwise fits little better. */
function definedLanguage(passage: string, found: string): string | undefined {
  const fit = ({ words, stopWords, definition }: Profile): number => {
    const letters = [...fold(definition.letters).replace(/\s/g, '')];
    const all = words(passage);
    const telling = all.filter(
      (word) => stopWords.has(word) || letters.some((letter) => word.includes(letter)),
    );
    return telling.length / (all.length || 1);
  };
  const [best] = definedProfiles()
    .map((profile) => ({ code: profile.definition.code, share: fit(profile) }))
    .sort((a, b) => b.share - a.share);
  return best?.share >= LEAST_FIT && best.share >= FIT_AGAINST_FOUND * fit(profileOf(found))
    ? best.code
    : undefined;
}

/** The text's language as a BCP 47 code, or `und`. */
export function identifyLanguage(text: string): string {
  const passage = fold(sample(text));
  const found = guessLanguage(passage);
  return definedLanguage(passage, found) ?? found;
}

function guessLanguage(passage: string): string {
  const words = splitWords(passage).filter((word) => !/\d/.test(word));
  if (words.length === 0) return 'und';
  const stopShare = (language: string, shortest = 1): number => {
    const { stopWords } = profileOf(language);
    return words.filter((word) => word.length >= shortest && stopWords.has(word)).length / words.length;
  };
  // Other languages share short words with English, such as "a" and "in", but few longer ones.
  if (words.length >= SHORT_TEXT && stopShare('en', 3) >= 0.12) return 'en';

  // Latin words take more letters than Chinese or Japanese ones, so they would win a count of letters.
  const caseless = words.filter((word) => /\p{Lo}/u.test(word));
  const telling = caseless.length > words.length / 2 ? caseless.join(' ') : passage;
  const guesses = francAll(telling, { minLength: 1 }).map(([code]) => Intl.getCanonicalLocales(code)[0]);
  if (words.length >= SHORT_TEXT) return guesses[0];
  const candidates = guesses.slice(0, 4);
  const usual = USUAL_LANGUAGES.find(([letters]) => words.every((word) => letters.test(word)));
  if (usual?.[2]?.test(passage)) return usual[1];
  if (usual) candidates.unshift(usual[1]);
  // Close languages share stop words, so one more than the first choice has is no evidence.
  const lead = (language: string): number =>
    stopShare(language) + (language === usual?.[1] ? 1.5 / words.length : 0);
  return candidates.reduce((best, other) => (lead(other) > lead(best) ? other : best));
}
