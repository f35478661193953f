/** Phrases for a language with no parser: content words, joined where the document repeats them together. */
import { tally } from '../../text/corpus';
import type { Document } from '../../text/document';
import { profileOf } from '../../text/profiles';
import { fold, locateWords } from '../../text/words';
import type { Mention, SentencePhrases } from './phrases';

const LONGEST_PHRASE = 3;
/** Each phrase is linked to this many that follow it in its sentence. */
const WINDOW = 2;
/** Numbers, single letters and short kana are not what a document is about; one Chinese character can be. */
const SLIGHT = /^(?:\p{N}+|\P{sc=Han}|\p{sc=Hiragana}{1,3})$/u;

export function findNeutralPhrases({ text, language, sentences }: Document): SentencePhrases[] {
  const { stopWords, stem, words: split } = profileOf(language);
  const contentWords = sentences.map((sentence) =>
    locateWords(text, sentence, split).flatMap(({ start, end }) => {
      const word = fold(text.slice(start, end));
      return stopWords.has(word) || SLIGHT.test(word) ? [] : { start, end, key: stem(word) };
    }),
  );

  /** The phrases that could start at a word, longest first. */
  const candidatesAt = (words: Mention[], first: number): Mention[] => {
    const found = [words[first]];
    for (const word of words.slice(first + 1, first + LONGEST_PHRASE)) {
      if (!/^[\s-]?$/.test(text.slice(found[0].end, word.start))) break;
      found.unshift({ start: found[0].start, end: word.end, key: `${found[0].key} ${word.key}` });
    }
    return found;
  };
  const candidates = contentWords.map((words) => words.map((_, first) => candidatesAt(words, first)));
  const counts = tally(candidates.flat(2).map(({ key }) => key));

  return candidates.map((sentence) => {
    const mentions: Mention[] = [];
    for (const options of sentence) {
      if (options[0].start < (mentions.at(-1)?.end ?? 0)) continue;
      mentions.push(options.find(({ key }) => (counts.get(key) ?? 0) > 1) ?? options[options.length - 1]);
    }
    const triples = mentions.flatMap((subject, i) =>
      mentions.slice(i + 1, i + 1 + WINDOW).map((object) => ({ subject, relation: '', object })),
    );
    return { mentions, triples };
  });
}
