/** The noun-phrase graph method (Huang, Lan and Chen, 2022). */
import type { PhraseGraph } from '#shared/summary';
import type { Document } from '../../text/document';
import { indexTerms } from '../../text/terms';
import type { Context, Summarizer } from '../method';
import { perDocument } from '../models';
import type { Content } from '../selection/features';
import { byScore, fillLength } from '../selection/length';
import { select } from '../selection/select';
import { buildGraph, rankPhrases } from './graph';
import { describeGraph } from './key-phrases';
import { findNeutralPhrases } from './neutral-phrases';
import { findParsedPhrases } from './parsed-phrases';
import { loadParser } from './parser/parser';
import type { SentencePhrases } from './phrases';
import { toTree } from './syntax';
import { paperTfIdf, phraseTerms, phraseWeigher, smoothTfIdf } from './weights';

interface Found {
  phrases: SentencePhrases[];
  origin: PhraseGraph['origin'];
  model: string | null;
}

const findPhrases = perDocument(async (document: Document, parserPath?: string): Promise<Found> => {
  let parser = parserPath ? await loadParser(parserPath) : undefined;
  if (parser?.language !== document.language)
    parser = document.language === 'en' ? await loadParser() : undefined;
  if (!parser) return { phrases: findNeutralPhrases(document), origin: 'neutral', model: null };
  const tokens = document.sentences.map((_, i) => document.tokensOf(i));
  const forms = tokens.map((sentence) => sentence.map(({ form }) => form));
  const parses = await parser.parse(forms);
  const phrases = parses.map((parse, i) => findParsedPhrases(toTree(forms[i], parse), tokens[i]));
  return { phrases, origin: 'parser', model: parser.label };
});

export async function rankByPhrases(
  document: Document,
  { settings, corpus, parserPath }: Context,
): Promise<{ sums: number[]; content: Content; graph: PhraseGraph; model: string | null }> {
  const { phrases, origin, model } = await findPhrases(document, parserPath);
  const termsOf = phraseTerms(document);
  const weigh = phraseWeigher(document, corpus, settings.paper ? paperTfIdf : smoothTfIdf);
  const ranks = rankPhrases(
    buildGraph(
      phrases.flatMap(({ triples }) => triples),
      (mention) => weigh(termsOf(mention)),
    ),
  );

  // Equation 9: a sentence scores the sum of its distinct phrases' ranks. A term has those of the phrases that hold it.
  const { counts, isStop, sentences } = indexTerms(document);
  const ofTerms = new Float64Array(counts.length);
  const withoutPronouns = new Float64Array(phrases.length);
  const seenIn = new Map<string, number>();
  const sums = phrases.map(({ mentions }, sentence) => {
    let sum = 0;
    for (const mention of mentions) {
      const [rank, seen] = [ranks.get(mention.key), seenIn.get(mention.key)];
      if (rank === undefined || seen === sentence) continue;
      if (seen === undefined) for (const id of termsOf(mention)) ofTerms[id] += rank;
      seenIn.set(mention.key, sentence);
      sum += rank;
      if (termsOf(mention).some((id) => !isStop[id])) withoutPronouns[sentence] += rank;
    }
    return sum;
  });
  return {
    sums,
    // The default takes ranks for each word and each occurrence, so that neither length nor count weighs twice.
    content: {
      sentences: { phrases: withoutPronouns.map((sum, i) => sum / (1 + sentences[i].length)) },
      terms: { phraseRank: ofTerms.map((rank, id) => rank / counts[id]) },
    },
    graph: { origin, ...describeGraph(document, phrases, ranks) },
    model,
  };
}

export const summarizeByPhrases: Summarizer = async (document, context) => {
  const { sums, content, graph, model } = await rankByPhrases(document, context);
  const { paper, length } = context.settings;
  const { picker, ...inferred } = paper ? { picker: byScore(sums) } : select(document, content, context);
  return { ...inferred, model, sentences: await fillLength(document.sentences, picker, length), graph };
};
