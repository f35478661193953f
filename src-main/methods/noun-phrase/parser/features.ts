/** What the parser sees of a word: its form, its first and last letters and its shape, all without case. */
import { tally } from '../../../text/corpus';

export const FEATURES_PER_WORD = 8;
/** Row 0 of the embedding table, for any feature that training did not meet often enough. */
export const UNKNOWN = 0;

const MOST_FEATURES = 22_000;
const BRACKETS: Record<string, string> = { '-lrb-': '(', '-rrb-': ')', '``': '"', "''": '"', '`': "'" };

/** The first feature is the whole word. */
export function featuresOf(form: string): string[] {
  const lower = form.toLowerCase();
  const word = (Object.hasOwn(BRACKETS, lower) ? BRACKETS[lower] : lower)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/ё/g, 'е')
    .replace(/\p{Nd}/gu, '0');
  const letters = [...word];
  const shape = word.replace(/[\p{L}\p{M}]/gu, 'x').replace(/(.)\1{3,}/gu, '$1$1$1$1');
  return [
    `w${word}`,
    `h${shape}`,
    ...[1, 2, 3, 4].map((length) => `${length}${letters.slice(-length).join('')}`),
    ...[2, 4].map((length) => `p${length}${letters.slice(0, length).join('')}`),
  ];
}

/** The features worth a row each: words that repeat, and parts that several words share. */
export function chooseFeatures(forms: string[]): string[] {
  const counts = new Map<string, number>();
  const sharers = new Map<string, number>();
  const words = new Set<string>();
  for (const form of forms) {
    const features = featuresOf(form);
    tally(features, counts);
    if (!words.has(features[0])) tally(features, sharers);
    words.add(features[0]);
  }
  const useful = [...counts].filter(([feature, count]) =>
    words.has(feature) ? count >= 2 : sharers.get(feature)! >= 3,
  );
  return [
    '',
    ...useful
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_FEATURES)
      .map(([feature]) => feature),
  ];
}

/** Gives each form its rows in the embedding table. */
export function createEncoder(features: string[]): (form: string) => number[] {
  const rows = new Map(features.map((feature, row) => [feature, row]));
  const known = new Map<string, number[]>();
  return (form) => {
    let ids = known.get(form);
    if (!ids) {
      if (known.size > 100_000) known.clear();
      known.set(form, (ids = featuresOf(form).map((feature) => rows.get(feature) ?? UNKNOWN)));
    }
    return ids;
  };
}
