/** What Pith knows about each language. A language that it knows nothing about still has a profile. */
import { createRequire } from 'node:module';
import { stemmer as porter } from 'stemmer';

export interface Profile {
  stopWords: ReadonlySet<string>;
  /** Lower-case words after whose full stop a sentence always goes on. */
  abbreviations: ReadonlySet<string>;
  stem(word: string): string;
}

// These two are large and English needs neither, so they load on first use.
const require = createRequire(import.meta.url);
const stopLists = (): Record<string, unknown> => require('stopword');
const snowball = (): typeof import('snowball-stemmers') => require('snowball-stemmers');

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const ENGLISH: Profile = {
  stopWords: wordSet(`
    a an the this that these those each every either neither some any no all both few many much more most
    other another such own same several i me my mine myself we us our ours ourselves you your yours yourself
    he him his himself she her hers herself it its itself they them their theirs themselves who whom whose
    which what am is are was were be been being have has had having do does did doing will would shall should
    can could may might must about above across after against along among around as at before behind below
    between beyond by down during for from in into of off on onto out over per since through to toward
    towards under until up upon via with within without and but or nor so yet if because although though
    while whereas whether unless than then not also just only even very too here there when where why how
    again once now still however thus therefore s t d ll m re ve n don doesn didn isn aren wasn weren`),
  abbreviations: wordSet(`
    mr mrs ms dr prof gen gov sen rep lt col sgt capt rev mt vs cf e.g i.e viz approx`),
  stem: porter,
};

const ABBREVIATIONS: Record<string, string> = {
  de: 'dr prof bzw ca nr vgl sog ggf inkl st z.b d.h u.a',
  es: 'sr sra srta dr dra ud uds pág',
  fr: 'mm mme mlle dr cf',
  ru: 'ул им проф акад св см рис табл стр т.е т.к т.н',
};

/** Lists that `stopword` files under another code than the language's own. */
const STOP_LIST_NAMES: Record<string, string> = { ms: 'msa', fil: 'tgl' };

const LARGEST_STEM_CACHE = 200_000;

function stopWordsOf(language: string): Set<string> {
  const lists = stopLists();
  const name =
    STOP_LIST_NAMES[language] ??
    Object.keys(lists).find((code) => code.length === 3 && Intl.getCanonicalLocales(code)[0] === language);
  return new Set(name ? (lists[name] as string[]) : []);
}

function stemmerOf(language: string): Profile['stem'] {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language)?.toLowerCase() ?? '';
  if (!snowball().algorithms().includes(name)) return (word) => word;
  const stemmer = snowball().newStemmer(name);
  return (word) => stemmer.stem(word) || word;
}

function cached(create: () => Profile['stem']): Profile['stem'] {
  const stems = new Map<string, string>();
  let stem: Profile['stem'] | undefined;
  return (word) => {
    let known = stems.get(word);
    if (known === undefined) {
      if (stems.size >= LARGEST_STEM_CACHE) stems.clear();
      // A substring keeps its whole document alive, so the cache holds a copy.
      const copy = structuredClone(word);
      stems.set(copy, (known = (stem ??= create())(copy)));
    }
    return known;
  };
}

const profiles = new Map<string, Profile>([['en', { ...ENGLISH, stem: cached(() => ENGLISH.stem) }]]);

export function profileOf(language: string): Profile {
  let profile = profiles.get(language);
  if (!profile) {
    profile = {
      stopWords: stopWordsOf(language),
      abbreviations: wordSet(ABBREVIATIONS[language] ?? 'dr prof'),
      stem: cached(() => stemmerOf(language)),
    };
    profiles.set(language, profile);
  }
  return profile;
}
