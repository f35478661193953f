/**
 * How text and queries are spelled for the full-text indexes.
 *
 * This is part of the stored format. Hence fixed character ranges, and no dictionary that a Node release could
 * change. A change here needs a migration that rebuilds the indexes.
 */

/** Thai, Lao, Myanmar, Khmer, kana, Han and Hangul, where spaces do not mark off words. */
const UNSPACED =
  '\\u0e01-\\u0e3a\\u0e40-\\u0e4e\\u0e81-\\u0ecd\\u1000-\\u103f\\u1780-\\u17d3\\u3005\\u3041-\\u3096\\u30a1-\\u30fa' +
  '\\u30fc\\u3400-\\u4dbf\\u4e00-\\u9fff\\uac00-\\ud7a3\\u{20000}-\\u{323af}';
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]+`, 'gu');
const UNSPACED_END = new RegExp(`([${UNSPACED}]+)[^\\p{L}\\p{N}]*$`, 'u');

/** Hebrew and Arabic vowel marks, Cyrillic stress, joiners, soft hyphens and emoji selectors: nobody types them. */
const OPTIONAL = /[\u05b0-\u05bc]|[\u064b-\u0652]|\u0640|\u0301|\u00ad|\u200c|\u200d|\ufe0f/g;
/** A private-use character, which the tokenizer keeps inside a word: 3.5 is not 3 and 5. */
const DECIMAL_POINT = '\ue000';

export const isUnspaced = (character: string): boolean => character.search(UNSPACED_RUN) === 0;

function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(OPTIONAL, '')
    .replace(/[ёЁ]/g, 'е')
    .replace(/(?<=\d)\.(?=\d)/g, DECIMAL_POINT);
}

/** Each character with the one after it, so that any substring is a run of tokens: 水位上 is 水位 位上 上. */
function toPairs(run: string): string {
  const characters = [...run];
  return ` ${characters.map((character, index) => character + (characters[index + 1] ?? '')).join(' ')} `;
}

export function indexText(text: string): string {
  return fold(text).replace(UNSPACED_RUN, toPairs);
}

/** The parts that must all be found: words, and "quoted phrases". No character is an operator. */
export function queryParts(query: string): string[] {
  const parts = query.match(/["“][^"“”]*["”]|[^\s"“”]+/g) ?? [];
  return parts
    .map((part) => part.replace(/["“”\p{Cc}]/gu, ' ').trim())
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
}

/** One part as an FTS5 phrase. */
export function toPhrase(part: string): string {
  const tokens = indexText(part).replaceAll('"', ' ');
  const lastRun = UNSPACED_END.exec(fold(part))?.[1];
  if (lastRun === undefined) return `"${tokens}"`;
  // In the document the run may go on, so its last character may be the start of a pair.
  const characters = [...lastRun];
  if (characters.length === 1) return `"${tokens}" *`;
  return `"${tokens.slice(0, tokens.lastIndexOf(characters.at(-1)!))}"`;
}
