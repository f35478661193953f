import type { Span } from '#shared/summary';
import { identifyLanguage } from './language';
import { profileOf, type Profile } from './profiles';
import { splitSentences } from './sentences';
import { fold, locateWords } from './words';

/** A word or a punctuation mark. */
export interface Token extends Span {
  form: string;
  lemma: string;
}

export interface Sentence extends Span {
  text: string;
}

export interface Document {
  text: string;
  language: string;
  sentences: Sentence[];
  /** A sentence's tokens, as a parser takes them. */
  tokensOf(sentence: number): Token[];
}

/** Words as the language splits them, rejoined across hyphens and within numbers as treebanks have them. */
function plainTokens(text: string, sentence: Span, profile: Profile): Token[] {
  const spans: Span[] = [];
  const addMarks = (from: number, to: number): void => {
    for (const { 0: mark, index } of text.slice(from, to).matchAll(/\.{2,}|\S/gu)) {
      spans.push({ start: from + index, end: from + index + mark.length });
    }
  };
  for (const word of locateWords(text, sentence, profile.words)) {
    const last = spans.at(-1);
    if (last && /^(?:.-.|\d[.,:]\d)$/.test(text.slice(last.end - 1, word.start + 1))) last.end = word.end;
    else {
      addMarks(last?.end ?? sentence.start, word.start);
      spans.push(word);
    }
  }
  addMarks(spans.at(-1)?.end ?? sentence.start, sentence.end);
  return spans.map(({ start, end }) => {
    const form = text.slice(start, end);
    return { start, end, form, lemma: profile.stem(fold(form)) };
  });
}

/** Identifies a text's language and splits it into sentences. */
export async function analyze(text: string, language = identifyLanguage(text)): Promise<Document> {
  const profile = profileOf(language);
  const english = language === 'en' ? (await import('./english')).readEnglish(text) : undefined;
  const sentences = splitSentences(text, profile, english?.endings).map(({ start, end }) => ({
    start,
    end,
    text: text.slice(start, end),
  }));
  if (!english)
    return { text, language, sentences, tokensOf: (i) => plainTokens(text, sentences[i], profile) };

  let next = 0;
  const tokens = sentences.map(({ start, end }) => {
    while (english.tokens[next]?.start < start) next++;
    const first = next;
    while (english.tokens[next]?.end <= end) next++;
    return english.tokens.slice(first, next);
  });
  return { text, language, sentences, tokensOf: (i) => tokens[i] };
}
