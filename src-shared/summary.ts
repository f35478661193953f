/** What a summary is made of. Every offset counts UTF-16 units in the document's unchanged body text. */

export const METHODS = ['noun-phrase', 'lead', 'lexrank', 'random'] as const;
export type Method = (typeof METHODS)[number];

export const LENGTH_UNITS = ['sentences', 'words', 'percent'] as const;

export interface Length {
  unit: (typeof LENGTH_UNITS)[number];
  value: number;
}

export interface Settings {
  method: Method;
  length: Length;
  /** The method exactly as published, instead of Pith's default form of it. */
  paper: boolean;
  /** Drives every random choice. */
  seed: number;
}

export const DEFAULT_SETTINGS: Settings = {
  method: 'noun-phrase',
  length: { unit: 'sentences', value: 5 },
  paper: false,
  seed: 1,
};

export interface Span {
  start: number;
  end: number;
}

/** A sentence of a summary, with the span of its whole source sentence. */
export interface SummarySentence extends Span {
  text: string;
}

export interface KeyPhrase {
  text: string;
  /** Its PageRank in the document's whole graph. */
  rank: number;
  mentions: Span[];
}

export interface PhraseLink {
  /** Indexes into the graph's `phrases`. */
  source: number;
  target: number;
  /** How many triples join the two phrases. */
  count: number;
  /** Distinct relation words from source to target, such as "belong to". May be empty. */
  relations: string[];
}

/** The highest-ranked part of a document's phrase graph, best phrase first. */
export interface PhraseGraph {
  /** `neutral` phrases are approximated from word statistics, as the language has no parser. */
  origin: 'parser' | 'neutral';
  phrases: KeyPhrase[];
  links: PhraseLink[];
}

export interface Summary {
  /** The document's language as a BCP 47 code, or `und`. */
  language: string;
  /** The model that took part, as its name and fingerprint. */
  model: string | null;
  sentences: SummarySentence[];
  words: number;
  graph?: PhraseGraph;
}
