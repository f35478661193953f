/** What a summary is made of. Every offset counts UTF-16 units in the document's unchanged body text. */

export const BASELINES = ['lead', 'lexrank', 'textrank', 'pacsum', 'random'] as const;
export const METHODS = ['noun-phrase', 'semantic-units', ...BASELINES] as const;
export type Method = (typeof METHODS)[number];

/** Where a document keeps its main points depends on its kind. */
export const KINDS = ['news', 'paper', 'report', 'transcript'] as const;
export type Kind = (typeof KINDS)[number];

/** Sentences come as the source has them, or as the orderBERT model chains them. */
export const ORDERS = ['source', 'orderbert'] as const;
export type Order = (typeof ORDERS)[number];

/** `cpu`, `webgpu` and `cuda` are ONNX Runtime's providers; `tensorflow` is tfjs-node-gpu. */
export const DEVICES = ['auto', 'cpu', 'webgpu', 'cuda', 'tensorflow'] as const;
export type Device = (typeof DEVICES)[number];

export const LENGTH_UNITS = ['sentences', 'words', 'percent'] as const;

export interface Length {
  unit: (typeof LENGTH_UNITS)[number];
  value: number;
}

/** The settings of Semantic Units' inference, in section 3.3 of its paper. They apply in `paper` mode. */
export interface Decoding {
  /** t: sentences are kept until they hold this many tokens. */
  keptTokens: number;
  /** λ: a unit's score is divided by this before it joins the second round's attention. */
  lambda: number;
  /** k: each token is sampled from this many of the likeliest. */
  topK: number;
  /** l: the summary is cut at this many words. */
  cutAt: number;
  /** With one round, the first reconstruction is the summary. */
  rounds: 1 | 2;
}

export const DEFAULT_DECODING: Decoding = { keptTokens: 200, lambda: 100, topK: 5, cutAt: 50, rounds: 2 };

export interface Settings {
  method: Method;
  length: Length;
  /** The method exactly as published, instead of Pith's default form of it. */
  paper: boolean;
  /** Drives every random choice. */
  seed: number;
  /** Overrides the kind that is inferred from the text. */
  kind?: Kind;
  /** Words that draw the summary toward a topic. */
  focus?: string;
  /** Unset, it is `orderbert` for the noun-phrase graph in `paper` mode, and otherwise `source`. */
  order?: Order;
  /** The fingerprint of a Semantic Units model. Unset, the default model is used. */
  model?: string;
  decoding?: Partial<Decoding>;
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
  /** Set where a model changed the source's wording. */
  generated?: true;
}

/** How much a stretch of the source weighs for Semantic Units, from 0 to 1. */
export interface UnitWeight extends Span {
  weight: number;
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
  /** The kind that the document was taken for. Baselines and `paper` modes go by none. */
  kind?: Kind;
  /** The model that took part, as its name and fingerprint. */
  model: string | null;
  sentences: SummarySentence[];
  words: number;
  graph?: PhraseGraph;
  /** In source order, without overlap. */
  units?: UnitWeight[];
}
