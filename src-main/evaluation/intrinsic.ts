/** Measures of a summary that need no reference. */
import type { Intrinsic } from '#shared/comparisons';
import type { KeyPhrase, Summary } from '#shared/summary';
import { contentTermsOf, lowerCaseWords } from '../text/corpus';
import { countWords } from '../text/words';
import { bigrams } from './rouge';

const BEST_PHRASES = 10;

const share = (part: number, whole: number): number => (whole > 0 ? Math.min(1, part / whole) : 0);
const totalRank = (phrases: KeyPhrase[]): number => phrases.reduce((sum, { rank }) => sum + rank, 0);

/** `phrases` are the document's, best first. A summary has one if a sentence has all of its content words. */
export function measureSummary(
  { sentences, language, words }: Pick<Summary, 'sentences' | 'language' | 'words'>,
  body: string,
  phrases: KeyPhrase[],
): Intrinsic {
  const terms = sentences.map(({ text }) => contentTermsOf(text, language));
  const best = phrases.slice(0, BEST_PHRASES);
  const covered = best.filter(({ text }) => {
    const wanted = contentTermsOf(text, language);
    return wanted.length > 0 && terms.some((own) => wanted.every((term) => own.includes(term)));
  });

  const earlier = new Set<string>();
  let repeated = 0;
  for (const own of terms) {
    repeated += own.filter((term) => earlier.has(term)).length;
    for (const term of own) earlier.add(term);
  }

  const known = new Set(bigrams(lowerCaseWords(body)));
  const pairs = sentences.flatMap(({ text }) => bigrams(lowerCaseWords(text)));
  return {
    coverage: share(totalRank(covered), totalRank(best)),
    redundancy: share(repeated, terms.flat().length),
    compression: share(words, countWords(body)),
    novelty: share(pairs.filter((pair) => !known.has(pair)).length, pairs.length),
  };
}
