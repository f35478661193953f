/** What Pith adds to the stop lists and stemmers of its libraries. Lists are separated by white space. */
import { ENGLISH } from './english';
import { CHINESE, FRENCH, GERMAN, JAPANESE, RUSSIAN, SPANISH } from './others';

export const SECTIONS = ['introduction', 'methods', 'results', 'discussion', 'conclusion'] as const;
export type Section = (typeof SECTIONS)[number];

/**
 * Wording that tells what a heading or sentence does. A `guard` is a negation, hedge or attribution, which
 * shortening must keep; a `connective` or a `day` is what it may drop.
 */
export type Cue =
  Section | 'aim' | 'finding' | 'scholarly' | 'personal' | 'guard' | 'day' | (typeof OPENING_CUES)[number];

/** These count only at the start of a sentence. */
export const OPENING_CUES = ['caption', 'anaphor', 'connective'] as const;

export interface BuiltIn {
  /** Replaces the library's list. */
  stopWords?: string;
  abbreviations?: string;
  endings?: string;
  /** Regular expressions over lower-case text. */
  cues?: Partial<Record<Cue, string>>;
}

export const BUILT_IN: Record<string, BuiltIn | undefined> = {
  en: ENGLISH,
  de: GERMAN,
  es: SPANISH,
  fr: FRENCH,
  ja: JAPANESE,
  ru: RUSSIAN,
  zh: CHINESE,
  bo: { endings: '།' },
  el: { endings: ';' },
};
