/**
 * Porter's stemmer (1980) with the amendments that NLTK makes. Published ROUGE scores use that form, and the
 * stemmers on npm differ from it on words as common as "days" and "news".
 */

const IRREGULAR = new Map(
  'sky:sky skies:sky dying:die lying:lie tying:tie news:news inning:inning innings:inning outing:outing outings:outing canning:canning cannings:canning howe:howe proceed:proceed exceed:exceed succeed:succeed'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

const rules = (list: string): [string, string][] =>
  list
    .trim()
    .split(/\s+/)
    .map((rule) => [...rule.split(':'), ''].slice(0, 2) as [string, string]);

const STEP_2 = rules(`
  ational:ate tional:tion enci:ence anci:ance izer:ize bli:ble alli:al entli:ent eli:e ousli:ous ization:ize
  ation:ate ator:ate alism:al iveness:ive fulness:ful ousness:ous aliti:al iviti:ive biliti:ble fulli:ful`);
const STEP_3 = rules('icate:ic ative alize:al iciti:ic ical:ic ful ness');
const STEP_4 = rules('al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize');

/** Each letter as `c` or `v`. A "y" after a consonant is a vowel. */
function shapeOf(word: string): string {
  let shape = '';
  for (const letter of word)
    shape += 'aeiou'.includes(letter) || (letter === 'y' && shape.endsWith('c')) ? 'v' : 'c';
  return shape;
}

const measure = (stem: string): number => shapeOf(stem).split('vc').length - 1;
const endsShort = (stem: string): boolean =>
  shapeOf(stem) === 'vc' || (shapeOf(stem).endsWith('cvc') && !/[wxy]$/.test(stem));

/** Applies the first rule whose suffix the word has, if the stem passes. */
function replace(
  word: string,
  table: [string, string][],
  passes: (stem: string, suffix: string) => boolean,
): string {
  const [suffix, replacement] = table.find(([ending]) => word.endsWith(ending)) ?? [];
  if (!suffix) return word;
  const stem = word.slice(0, -suffix.length);
  return passes(stem, suffix) ? stem + replacement : word;
}

function dropInflection(word: string): string {
  word = /^.ies$/.test(word) ? word.slice(0, -1) : word.replace(/(ss|i)es$|(?<!s)s$/, '$1');
  if (word.endsWith('ied')) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (stem === word || !shapeOf(stem).includes('v')) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (/(.)\1$/.test(stem) && shapeOf(stem).endsWith('c'))
    return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

/** For a lower-case word. */
export function porter(word: string): string {
  if (IRREGULAR.has(word)) return IRREGULAR.get(word)!;
  if (word.length <= 2) return word;
  word = dropInflection(word);
  if (word.length > 2 && word.endsWith('y') && shapeOf(word).at(-2) === 'c') word = `${word.slice(0, -1)}i`;
  if (word.endsWith('alli') && measure(word.slice(0, -4)) > 0) word = word.slice(0, -2);
  if (word.endsWith('logi') && measure(word.slice(0, -3)) > 0) word = word.slice(0, -1);
  else word = replace(word, STEP_2, (stem) => measure(stem) > 0);
  word = replace(word, STEP_3, (stem) => measure(stem) > 0);
  word = replace(
    word,
    STEP_4,
    (stem, suffix) => measure(stem) > 1 && (suffix !== 'ion' || /[st]$/.test(stem)),
  );
  word = replace(word, [['e', '']], (stem) => measure(stem) > (endsShort(stem) ? 1 : 0));
  return word.endsWith('ll') && measure(word.slice(0, -1)) > 1 ? word.slice(0, -1) : word;
}
