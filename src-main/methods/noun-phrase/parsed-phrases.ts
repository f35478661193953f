/** Phrases and their triples, from a sentence's dependency tree. */
import type { Token } from '../../text/document';
import type { Mention, SentencePhrases } from './phrases';
import { findTriples } from './rules';
import { isNominal, type Tree } from './syntax';

/** The first and last word of a noun's phrase: its adjacent compounds and adjectives, and the rest of a name. */
export function phraseAround({ forms, heads, types }: Tree, noun: number): [number, number] {
  let [first, last] = [noun, noun];
  const joins = (word: number): boolean => heads[word] > word && heads[word] <= noun;
  for (;;) {
    if ((types[first - 1] === 'compound' || types[first - 1] === 'amod') && joins(first - 1)) first--;
    else if (forms[first - 1] === '-' && joins(first - 2)) first -= 2;
    else break;
  }
  while (types[last + 1] === 'flat' && heads[last + 1] >= first && heads[last + 1] <= last) last++;
  return [first, last];
}

export function findParsedPhrases(tree: Tree, tokens: Token[]): SentencePhrases {
  const mentions: Mention[] = [];
  const mentionOf: Mention[] = [];
  // From right to left, so that a noun takes in its compounds before they can stand alone.
  for (let word = tokens.length - 1; word >= 0; word--) {
    const inName = tree.types[word] === 'flat' && isNominal(tree, tree.heads[word]);
    if (mentionOf[word] || inName || !isNominal(tree, word)) continue;
    const [first, last] = phraseAround(tree, word);
    let key = '';
    for (let i = first; i <= last; i++)
      if (tree.forms[i] !== '-') key += key ? ` ${tokens[i].lemma}` : tokens[i].lemma;
    const mention = { start: tokens[first].start, end: tokens[last].end, key: key.toLowerCase() };
    for (let i = first; i <= last; i++) mentionOf[i] = mention;
    mentions.push(mention);
  }
  const triples = findTriples(tree)
    .filter(({ subject, object }) => mentionOf[subject] && mentionOf[object])
    .map(({ subject, relation, object }) => ({
      subject: mentionOf[subject],
      relation: relation.map((word) => tree.forms[word].toLowerCase()).join(' '),
      object: mentionOf[object],
    }));
  return { mentions: mentions.reverse(), triples };
}
