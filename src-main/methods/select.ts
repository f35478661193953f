import type { Length } from '#shared/summary';
import { lowerCaseWords } from '../text/corpus';
import type { Sentence } from '../text/document';
import { countWords } from '../text/words';

/**
 * The best-scored sentences that make up a length, as indexes in source order: at least one, and none twice.
 * Of equal scores, the earlier sentence wins.
 */
export function selectSentences(sentences: Sentence[], scores: ArrayLike<number>, length: Length): number[] {
  const size = (sentence: Sentence): number => (length.unit === 'sentences' ? 1 : countWords(sentence.text));
  const target =
    length.unit === 'percent'
      ? (length.value / 100) * sentences.reduce((sum, sentence) => sum + size(sentence), 0)
      : length.value;

  const chosen = new Map<string, number>();
  let total = 0;
  for (const index of [...sentences.keys()].sort((a, b) => scores[b] - scores[a] || a - b)) {
    const wording = lowerCaseWords(sentences[index].text).join(' ');
    if (chosen.has(wording)) continue;
    const longer = total + size(sentences[index]);
    if (chosen.size > 0 && Math.abs(longer - target) >= Math.abs(total - target)) break;
    chosen.set(wording, index);
    total = longer;
  }
  return [...chosen.values()].sort((a, b) => a - b);
}
