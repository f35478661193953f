/** Branches of a dependency tree that the rest of the sentence does not need. */
import type { Profile } from '../../text/profiles';
import { extent, isNominal, under, type Tree } from '../noun-phrase/syntax';

/** The first and last word to leave out. The first is never the sentence's first. */
type Range = [number, number];

const isDash = (form: string | undefined): boolean => form === '--' || form === '—' || form === '–';
const NEGATION = /^(?:no|not|n't|never|nor|neither|none|nobody|nothing|without|if|unless|only)$/i;

/** A branch without the punctuation at its ends. */
function bareExtent(tree: Tree, word: number): Range {
  let [first, last] = extent(tree, word);
  const isPause = (at: number): boolean => /^[,.;:!?]$/.test(tree.forms[at]) || isDash(tree.forms[at]);
  while (first < word && isPause(first)) first++;
  while (last > word && isPause(last)) last--;
  return [first, last];
}

/** Whether a comma at `comma` parts a subject from its verb, or a verb from what completes it, once the aside is gone. */
function commaGoesToo(tree: Tree, host: number, comma: number): boolean {
  for (let word = host; word >= 0 && bareExtent(tree, word)[1] < comma; word = tree.heads[word]) {
    if (tree.types[word] === 'nsubj') return tree.heads[word] > comma;
  }
  return tree.tags[comma + 1] === 'ADP' || tree.tags[comma + 1] === 'PART';
}

/** A branch between commas, between dashes, or between one of them and the full stop, with its marks. */
function setOff(tree: Tree, word: number): Range | undefined {
  const [first, last] = bareExtent(tree, word);
  const [before, after] = [tree.forms[first - 1], tree.forms[last + 1]];
  if (first < 2 || (before !== ',' && !isDash(before))) return undefined;
  if (after === '.' && last + 2 === tree.forms.length) return [first - 1, last];
  if (isDash(before)) return isDash(after) ? [first - 1, last + 1] : undefined;
  if (after !== ',') return undefined;
  return [first - 1, commaGoesToo(tree, tree.heads[word], last + 1) ? last + 1 : last];
}

/** "Ginsburg, 76, felt faint"; "the dam, which opened in 1960, held"; "the report, published in May, found" */
function description(tree: Tree, word: number): Range | undefined {
  const host = tree.heads[word];
  const isAge = tree.tags[word] === 'NUM' && /^\d\d?$/.test(tree.forms[word]) && tree.tags[host] === 'PROPN';
  const type = tree.types[word];
  if (host > word || !isNominal(tree, host) || tree.tags[host] === 'NUM') return undefined;
  if (type === 'appos' || isAge) {
    // What follows may be the rest of a list, and a name after a description is the point of it.
    const next = bareExtent(tree, word)[1] + 2;
    const listed =
      tree.tags[next] === 'CCONJ' ||
      under(tree, word, 'conj').length > 0 ||
      under(tree, host, 'conj').some((other) => other > word);
    if (listed || (tree.tags[word] === 'PROPN' && tree.tags[host] !== 'PROPN')) return undefined;
  } else if (
    type !== 'acl' &&
    !(type === 'nmod' && /^(?:including|such)$/i.test(tree.forms[extent(tree, word)[0] + 1]))
  )
    return undefined;
  return setOff(tree, word);
}

/** "…, leaving the town without power."; "…, which surprised them."; "…, and the road reopened." */
function afterthought(tree: Tree, word: number): Range | undefined {
  const host = tree.heads[word];
  const hasSubject = under(tree, word, 'nsubj').length > 0;
  const isClause =
    tree.types[word] === 'advcl' ||
    (tree.types[word] === 'conj' && hasSubject && under(tree, word, 'cc').length > 0);
  if (!isClause || host > word || under(tree, host, 'nsubj').length === 0) return undefined;
  // The last of three clauses carries the "and" that the second needs.
  if (tree.types[word] === 'conj' && under(tree, host, 'conj').length > 1) return undefined;
  return setOff(tree, word);
}

/** "resigned on Tuesday" */
function day(tree: Tree, word: number, cues: Profile['cues']): Range | undefined {
  if (tree.types[word] !== 'obl' || tree.tags[tree.heads[word]] !== 'VERB' || tree.heads[word] > word)
    return undefined;
  const [first, last] = bareExtent(tree, word);
  const text = tree.forms
    .slice(first, last + 1)
    .join(' ')
    .toLowerCase();
  const [match] = cues.day?.exec(text) ?? [];
  if (
    !match ||
    !/^(?:on |early |late )?(?: morning| afternoon| evening| night)?$/.test(text.replace(match, ''))
  )
    return undefined;
  // A day is the news itself in "is set to open on Friday", and may have a date after it.
  const verb = tree.heads[word];
  const isPast =
    under(tree, verb, 'nsubj').length > 0 &&
    under(tree, verb, 'aux').every((aux) => /^(?:was|were)$/i.test(tree.forms[aux]));
  const goesOn =
    /^(?:\d|and$|or$|['’]s$)/.test(tree.forms[last + 1] ?? '') ||
    (tree.forms[last + 1] === ',' && tree.tags[last + 2] === 'PROPN');
  return isPast && !goesOn ? [first, last] : undefined;
}

export function asides(tree: Tree, cues: Profile['cues']): Range[] {
  // Under a negation or a condition, a clause or a day limits the claim: "did not vote on Tuesday".
  const limited = tree.forms.some((form) => NEGATION.test(form));
  return tree.heads.flatMap((head, word): Range[] => {
    if (head < 0) return [];
    const range =
      description(tree, word) ?? (limited ? undefined : (afterthought(tree, word) ?? day(tree, word, cues)));
    return range ? [range] : [];
  });
}
