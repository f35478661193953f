/** Pith's own definition of any language, in the form that a user can edit. */
import { createRequire } from 'node:module';
import type { Language } from '#shared/language';
import { BUILT_IN } from './languages/built-in';

// These two are large and English needs neither, so they load on first use.
const require = createRequire(import.meta.url);
const stopLists = (): Record<string, unknown> => require('stopword');
export const snowball = (): typeof import('snowball-stemmers') => require('snowball-stemmers');

/** Lists that `stopword` files under another code than the language's own. */
const STOP_LIST_NAMES: Record<string, string> = { ms: 'msa', fil: 'tgl', pa: 'panGu' };

const listOf = (words: string): string[] => words.match(/\S+/g) ?? [];

function stopWordsOf(code: string): string[] {
  const lists = stopLists();
  const name =
    STOP_LIST_NAMES[code] ??
    Object.keys(lists).find((other) => other.length === 3 && Intl.getCanonicalLocales(other)[0] === code);
  return name ? (lists[name] as string[]) : [];
}

/** A language that Pith knows nothing about still has a definition, with empty lists. */
export function builtInLanguage(code: string): Language {
  const known = BUILT_IN[code] ?? {};
  const name =
    code === 'en' ? 'English' : (new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code);
  const snowballName = (): string =>
    snowball()
      .algorithms()
      .find((algorithm) => name.toLowerCase().startsWith(algorithm)) ?? '';
  return {
    code,
    name,
    letters: '',
    stopWords: known.stopWords ? listOf(known.stopWords) : stopWordsOf(code),
    endings: known.endings ?? '',
    abbreviations: listOf(known.abbreviations ?? 'dr prof'),
    joiners: '',
    stemmer: code === 'en' ? 'porter' : snowballName(),
    prefixes: [],
    suffixes: [],
  };
}
