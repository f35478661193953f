import type { Span } from '#shared/summary';

/** One occurrence of a phrase. Mentions with the same key are one node of the graph. */
export interface Mention extends Span {
  key: string;
}

export interface PhraseTriple {
  subject: Mention;
  relation: string;
  object: Mention;
}

/** What one sentence adds to the graph, whether a parser found it or not. */
export interface SentencePhrases {
  mentions: Mention[];
  triples: PhraseTriple[];
}
