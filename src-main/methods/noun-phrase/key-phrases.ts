import type { KeyPhrase, PhraseGraph, PhraseLink } from '#shared/summary';
import { contentTermsOf, tally } from '../../text/corpus';
import type { Document } from '../../text/document';
import type { SentencePhrases } from './phrases';

const MOST_PHRASES = 40;
const MOST_RELATIONS = 4;

/** The top of the graph, as the reader is shown it. Pronouns and bare numbers rank, but are not listed. */
export function describeGraph(
  { text, language }: Document,
  found: SentencePhrases[],
  ranks: Map<string, number>,
): Omit<PhraseGraph, 'origin'> {
  const shown = new Map<string, KeyPhrase & { index: number }>();
  for (const [key, rank] of [...ranks].sort((a, b) => b[1] - a[1])) {
    if (shown.size === MOST_PHRASES) break;
    const hasContent = contentTermsOf(key, language).some((term) => /\p{L}\p{M}*\p{L}|\p{Lo}/u.test(term));
    if (hasContent) shown.set(key, { index: shown.size, text: key, rank, mentions: [] });
  }

  const links = new Map<number, PhraseLink>();
  for (const { mentions, triples } of found) {
    for (const { key, start, end } of mentions) shown.get(key)?.mentions.push({ start, end });
    for (const { subject, relation, object } of triples) {
      const source = shown.get(subject.key)?.index;
      const target = shown.get(object.key)?.index;
      if (source === undefined || target === undefined || source === target) continue;
      const pair = Math.min(source, target) * MOST_PHRASES + Math.max(source, target);
      const link = links.get(pair) ?? { source, target, count: 0, relations: [] };
      links.set(pair, link);
      link.count++;
      const isNew = relation !== '' && link.source === source && !link.relations.includes(relation);
      if (isNew && link.relations.length < MOST_RELATIONS) link.relations.push(relation);
    }
  }

  const phrases = Array.from(shown.values(), ({ rank, mentions }) => {
    const spellings = tally(mentions.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, ' ')));
    const [commonest] = [...spellings].reduce((best, other) => (other[1] > best[1] ? other : best));
    return { text: commonest, rank, mentions };
  });
  return { phrases, links: [...links.values()] };
}
