import type { Span } from '#shared/summary';
import type { Token } from './english';
import { identifyLanguage } from './language';
import { splitSentences } from './sentences';

export interface Sentence extends Span {
  text: string;
  /** Only English is tokenized. */
  tokens: Token[];
}

export interface Document {
  text: string;
  language: string;
  sentences: Sentence[];
}

/** Identifies a text's language and splits it into sentences. */
export async function analyze(text: string, language = identifyLanguage(text)): Promise<Document> {
  const english = language === 'en' ? (await import('./english')).readEnglish(text) : undefined;
  const tokens = english?.tokens ?? [];
  let next = 0;
  const sentences = splitSentences(text, language, english?.endings).map(({ start, end }) => {
    while (next < tokens.length && tokens[next].start < start) next++;
    const first = next;
    while (next < tokens.length && tokens[next].end <= end) next++;
    return { start, end, text: text.slice(start, end), tokens: tokens.slice(first, next) };
  });
  return { text, language, sentences };
}
