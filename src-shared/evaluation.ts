/** What an evaluation gives, for `pith evaluate` and the Compare view. */

/** F1, from 0 to 100. */
export interface Rouge {
  rouge1: number;
  rouge2: number;
  /** Summary-level: each line is a sentence. */
  rougeL: number;
}

/** A mean with its 95% bootstrap interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

/** One summary against its reference. */
export interface Scored extends Rouge {
  words: number;
  /** How many of its sentences there are, and how many a model reworded. */
  sentences: number;
  generated: number;
}

/** One method's means over the documents. */
export interface Evaluation extends Rouge {
  documents: number;
  words: number;
  /** The share of sentences that a model reworded. */
  generated: number;
  intervals: Record<keyof Rouge, [number, number]>;
  /** ROUGE-1 less Lead's, by the paired bootstrap; `p` is two-sided. */
  againstLead: Estimate & { p: number };
}
