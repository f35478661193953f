/** The noun-phrase graph method (Huang, Lan and Chen, 2022): from a document to a score for each sentence. */
import type { Settings } from '#shared/summary';
import type { Corpus } from '../../text/corpus';
import type { Document } from '../../text/document';
import type { Scored } from '../summarize';
import { buildGraph, rankPhrases } from './graph';
import { describeGraph } from './key-phrases';
import { findNeutralPhrases } from './neutral-phrases';
import { paperTfIdf, phraseWeigher, smoothTfIdf } from './weights';

export async function scoreByPhrases(
  document: Document,
  { paper }: Settings,
  corpus: Corpus,
): Promise<Scored> {
  const found = findNeutralPhrases(document);
  const weigh = phraseWeigher(document, corpus, paper ? paperTfIdf : smoothTfIdf);
  const triples = found.flatMap((sentence) => sentence.triples);
  const ranks = rankPhrases(buildGraph(triples, ({ start, end }) => weigh(document.text.slice(start, end))));

  // Equation 9: a sentence scores the sum of its distinct phrases' ranks.
  const scores = found.map(({ mentions }) =>
    [...new Set(mentions.map(({ key }) => key))].reduce((sum, key) => sum + (ranks.get(key) ?? 0), 0),
  );
  return { scores, graph: { origin: 'neutral', ...describeGraph(document, found, ranks) } };
}
