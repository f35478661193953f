/** A language's definition, made ready for use. */
import { PithError } from '#shared/errors';
import type { Language } from '#shared/language';
import { builtInLanguage, snowball } from './definitions';
import { BUILT_IN, OPENING_CUES, type Cue } from './languages/built-in';
import { porter } from './porter';
import { characterClass, fold, splitWords, UNSPACED_SCRIPT, wordPattern } from './words';

export interface Profile {
  definition: Language;
  stopWords: ReadonlySet<string>;
  abbreviations: ReadonlySet<string>;
  /** Matches the marks that may end a sentence. */
  terminal: RegExp;
  /** Each matches whole words of lower-case text. A language may have none. */
  cues: Partial<Record<Cue, RegExp>>;
  words(text: string): string[];
  stem(word: string): string;
}

const LARGEST_STEM_CACHE = 200_000;
const SHORTEST_STEM = 3;

function createStemmer({ stemmer, prefixes, suffixes }: Language): Profile['stem'] {
  if (stemmer && stemmer !== 'porter' && !snowball().algorithms().includes(stemmer)) {
    const known = snowball().algorithms().join(', ');
    throw new PithError('invalid-request', `There is no stemmer "${stemmer}". These exist: ${known}.`);
  }
  const algorithm =
    stemmer === 'porter' ? { stem: porter } : stemmer ? snowball().newStemmer(stemmer) : undefined;
  const [starts, ends] = [prefixes, suffixes].map((affixes) =>
    affixes.map(fold).sort((a, b) => b.length - a.length),
  );
  const stem = (word: string): string => {
    const fits = (affix: string): boolean => word.length - affix.length >= SHORTEST_STEM;
    word = word.slice(starts.find((prefix) => fits(prefix) && word.startsWith(prefix))?.length);
    word = word.slice(
      0,
      word.length - (ends.find((suffix) => fits(suffix) && word.endsWith(suffix))?.length ?? 0),
    );
    return algorithm?.stem(word) || word;
  };

  const stems = new Map<string, string>();
  return (word) => {
    let known = stems.get(word);
    if (known === undefined) {
      if (stems.size >= LARGEST_STEM_CACHE) stems.clear();
      // A substring keeps its whole document alive, so the cache holds a copy.
      const copy = Buffer.from(word).toString();
      stems.set(copy, (known = stem(copy)));
    }
    return known;
  };
}

function compileCue(name: Cue, source: string): RegExp {
  if (name === 'caption') return new RegExp(`^(?:${source})`, 'u');
  // `\b` is far quicker than a look-behind, but knows only ASCII letters.
  const ascii = !/[^\P{L}a-z]/u.test(source);
  const [before, after] = ascii
    ? ['\\b', '\\b']
    : UNSPACED_SCRIPT.test(source)
      ? ['', '']
      : ['(?<!\\p{L})', '(?!\\p{L})'];
  return new RegExp(
    `${OPENING_CUES.some((cue) => cue === name) ? '^[\\s"“«\'‘]*' : before}(?:${source})${after}`,
    ascii ? '' : 'u',
  );
}

function createProfile(definition: Language): Profile {
  const cues = BUILT_IN[definition.code.split('-')[0]]?.cues ?? {};
  const pattern = wordPattern(definition.joiners);
  return {
    definition,
    stopWords: new Set(definition.stopWords.map(fold)),
    abbreviations: new Set(definition.abbreviations.map((word) => fold(word).replace(/\.$/, ''))),
    terminal: new RegExp(`[\\p{Sentence_Terminal}…${characterClass(definition.endings)}]+`, 'gu'),
    cues: Object.fromEntries(
      Object.entries(cues).map(([name, source]) => [name, compileCue(name as Cue, source)]),
    ),
    words: (text) => splitWords(text, pattern),
    stem: createStemmer(definition),
  };
}

const builtIn = new Map<string, Profile>();
let defined = { json: '[]', profiles: [] as Profile[] };

/** Sets the user's own definitions for this process, in place of any earlier ones. */
export function useLanguages(languages: Language[]): void {
  const json = JSON.stringify(languages);
  if (json !== defined.json) defined = { json, profiles: languages.map(createProfile) };
}

export const definedProfiles = (): Profile[] => defined.profiles;

export function profileOf(language: string): Profile {
  let profile =
    defined.profiles.find(({ definition }) => definition.code === language) ?? builtIn.get(language);
  if (!profile) builtIn.set(language, (profile = createProfile(builtInLanguage(language))));
  return profile;
}
