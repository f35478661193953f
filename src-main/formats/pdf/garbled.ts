import type { Page } from './geometry';

/** Fewer characters than this say too little. */
const ENOUGH = 40;
const INDIC = /[\u0900-\u0dff]/g;
/** Fonts for Indian scripts often name no letter, or a wrong one, for their joined forms. */
const BROKEN_SYLLABLE = /[\p{Cc}\p{Co}]|[\u0900-\u0dff][#-&*+<=>@-Z\\^-z]|[\u093e-\u094c]{2}/gu;

/**
 * Whether a page's fonts lack a true map to Unicode. Its text then comes out as control or private-use
 * characters, as accented letters only, or as Latin "words" that no language could have.
 */
export function isGarbled({ runs }: Page): boolean {
  const text = runs.map((run) => run.text).join(' ');
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const characters = count(/\S/gu);
  if (count(/[\p{Cc}\p{Co}\p{Cn}\ufffd]/gu) > (characters < ENOUGH ? 0.5 : 0.12) * characters) return true;
  if (characters < ENOUGH) return false;
  const indic = count(INDIC);
  if (indic > 0.5 * characters && count(BROKEN_SYLLABLE) > 0.02 * indic) return true;
  if (count(/[\u00a1-\u00ff]/g) > 0.5 * characters) return true;

  // Code and gene sequences, which are set in monospaced type, look much the same.
  const words = runs
    .flatMap((run) => (run.monospaced ? [] : (run.text.match(/[!-~]{4,}/g) ?? [])))
    .filter((word) => /[a-z].*[a-z]/i.test(word));
  const impossible = words.filter(
    (word) =>
      !/[aeiouy]/i.test(word) ||
      /[a-z][\\^`[\]<>?$][a-z]|[a-z][A-Z][a-z]*[A-Z]|[b-df-hj-np-tv-xz]{6}/.test(word),
  );
  return (
    words.length >= 20 && words.join('').length > 0.5 * characters && impossible.length > 0.45 * words.length
  );
}
