/** Branches of a dependency tree that the rest of the sentence does not need. */
import type { Profile } from '../../text/profiles';
import { extent, isNominal, under, type Tree } from '../noun-phrase/syntax';

/** The first and last word to leave out. The first is never the sentence's first. */
type Range = [number, number];

const isDash = (form: string | undefined): boolean => form === '--' || form === '—' || form === '–';
const NEGATION = /^(?:no|not|n't|never|nor|neither|none|nobody|nothing|without|if|unless|only)$/i;

function isPast(tree: Tree, verb: number): boolean {
  const auxiliaries = under(tree, verb, 'aux').map((word) => tree.forms[word]);
  const isPresent = /(?:s|ing)$/.test(tree.forms[verb]) && auxiliaries.length === 0;
  return (
    tree.tags[verb] === 'VERB' &&
    !isPresent &&
    under(tree, verb, 'nsubj').length > 0 &&
    auxiliaries.every((form) => /^(?:was|were|has|have|had|been)$/.test(form))
  );
}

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
  return ['ADP', 'PART', 'AUX'].includes(tree.tags[comma + 1]);
}

/** A branch between commas, between dashes, or between one of them and the full stop, with its marks. */
function setOff(tree: Tree, word: number): Range | undefined {
  const [first, last] = bareExtent(tree, word);
  const [before, after] = [tree.forms[first - 1], tree.forms[last + 1]];
  if (first < 2 || (before !== ',' && !isDash(before))) return undefined;
  // A finite verb with no subject of its own is the sentence's, whatever the parser made of it.
  if (tree.tags[first] === 'AUX' && !/ing$/.test(tree.forms[first])) return undefined;
  if (after === '.' && last + 2 === tree.forms.length) return [first - 1, last];
  if (isDash(before)) return isDash(after) ? [first - 1, last + 1] : undefined;
  // A second description may be of something in the first.
  const describes = (type: string, other: number): boolean =>
    (type === 'acl' || type === 'appos') && bareExtent(tree, other)[0] === last + 2;
  if (after !== ',' || tree.types.some(describes)) return undefined;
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
    // "one-person, one-vote"; "a Hickory, North Carolina, girl"
    const [opening] = bareExtent(tree, word);
    const isBare =
      tree.tags[word] === 'NOUN' &&
      (tree.forms[opening + 1] === '-' || (opening === word && !/^(?:of|at)$/.test(tree.forms[word + 1])));
    if (
      listed ||
      isBare ||
      tree.tags[word] === 'PRON' ||
      (tree.tags[word] === 'PROPN' && tree.tags[host] !== 'PROPN')
    )
      return undefined;
  } else if (
    type !== 'acl' &&
    !(type === 'nmod' && /^(?:including|such)$/i.test(tree.forms[extent(tree, word)[0] + 1]))
  )
    return undefined;
  // A participle's phrase that goes on past a comma or an "and" may have swallowed the rest of its clause.
  const [first, last] = bareExtent(tree, word);
  const runsOn = tree.forms[first + 1] === 'and' || tree.forms.slice(first, last).includes(',');
  return type === 'acl' && first === word && runsOn ? undefined : setOff(tree, word);
}

const opensWith = (tree: Tree, word: number, pattern: RegExp): boolean =>
  pattern.test(tree.forms[bareExtent(tree, word)[0]]);

/** A branch that runs to the end of its clause, with no comma before it. */
function closing(tree: Tree, word: number): Range | undefined {
  const [first, last] = bareExtent(tree, word);
  const closes =
    tree.forms[last + 1] === '.' || (tree.forms[last + 1] === ',' && tree.forms.length - last < 9);
  return closes && /\w$/.test(tree.forms[first - 1] ?? '') ? [first, last] : undefined;
}

/** "…, leaving the town without power."; "…, and the road reopened."; "… and closed it."; "… after the river rose." */
function afterthought(tree: Tree, word: number): Range | undefined {
  const host = tree.heads[word];
  if (host > word || under(tree, host, 'nsubj').length === 0) return undefined;
  // "The vote came after…" and "he fell ill days after…" need their clauses.
  const complete = under(tree, host, 'obj', 'obl').some(
    (other) => other < word && tree.tags[other] !== 'PROPN',
  );
  if (tree.types[word] === 'conj') {
    // The last of three clauses carries the "and" that the second needs.
    const inSeries = tree.forms
      .slice(host, word)
      .some((form, i) => form === ',' && tree.tags[host + i + 1] === 'VERB');
    if (!opensWith(tree, word, /^and$/) || inSeries || under(tree, host, 'conj').length > 1) return undefined;
    if (under(tree, word, 'nsubj').length === 0 && !(tree.tags[word] === 'VERB' && complete))
      return undefined;
    return setOff(tree, word) ?? (complete && !tree.forms.includes('both') ? closing(tree, word) : undefined);
  }
  // In "she was walking home, when she vanished", the clause is the point.
  const [first, last] = bareExtent(tree, word);
  if (tree.types[word] !== 'advcl' || tree.forms.slice(first, last).includes('when')) return undefined;
  return (
    setOff(tree, word) ??
    (complete && isPast(tree, host) && opensWith(tree, word, /^(?:after|while|as)$/)
      ? closing(tree, word)
      : undefined)
  );
}

/** "said in a statement"; "told reporters at a briefing in Bonn" */
function occasion(tree: Tree, word: number): Range | undefined {
  const verb = tree.heads[word];
  if (tree.types[word] !== 'obl' || verb > word || !/^(?:said|told|announced|wrote)$/.test(tree.forms[verb]))
    return undefined;
  const inClause = under(tree, verb, 'ccomp').some((clause) => clause > verb && clause < word);
  return !inClause && opensWith(tree, word, /^(?:in|at|during)$/) ? bareExtent(tree, word) : undefined;
}

/** "has also reopened"; "a very old dam" */
function filler(tree: Tree, word: number): Range | undefined {
  const fills =
    tree.types[word] === 'advmod' &&
    /^(?:also|really|actually|very)$/.test(tree.forms[word]) &&
    tree.heads[word] > word;
  // "a very old" would become "a old".
  return fills &&
    /^(?!an?$)\w+$/i.test(tree.forms[word - 1] ?? '') &&
    !/^(?:known|called|much)$/.test(tree.forms[word + 1])
    ? [word, word]
    : undefined;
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
    !/^(?:on |early |late |earlier )?(?: morning| afternoon| evening| night)?$/.test(text.replace(match, ''))
  )
    return undefined;
  const goesOn =
    /^(?:\d|and$|or$|['’]s$)/.test(tree.forms[last + 1] ?? '') ||
    (tree.forms[last + 1] === ',' && tree.tags[last + 2] === 'PROPN');
  // A day is the news itself in "is set to open on Friday".
  return isPast(tree, tree.heads[word]) && !goesOn ? [first, last] : undefined;
}

export function asides(tree: Tree, cues: Profile['cues']): Range[] {
  // A tree with no verb at its root is of a caption, or has taken the verb for part of an aside.
  const root = tree.heads.indexOf(-1);
  if (tree.tags[root] !== 'VERB' && tree.tags[root] !== 'AUX' && under(tree, root, 'cop').length === 0)
    return [];
  // Under a negation or a condition, a clause or a day limits the claim: "did not vote on Tuesday".
  const limited = tree.forms.some((form) => NEGATION.test(form));
  return tree.heads.flatMap((head, word): Range[] => {
    if (head < 0) return [];
    const range =
      description(tree, word) ??
      (limited
        ? undefined
        : (afterthought(tree, word) ?? day(tree, word, cues) ?? occasion(tree, word) ?? filler(tree, word)));
    return range ? [range] : [];
  });
}
