import type { Device, Settings, Summary } from '#shared/summary';
import type { Corpus } from '../text/corpus';
import type { Document } from '../text/document';

/** The parts of the defaults that an ablation can leave out. `content` is the phrase graph, or the units. */
export const PARTS = ['content', 'position', 'centrality', 'wording', 'shortening'] as const;
export type Part = (typeof PARTS)[number];

/** Files and hardware to use instead of the shipped models and the CPU. */
export interface Resources {
  modelPath?: string;
  /** Used for documents in the language of its treebank. */
  parserPath?: string;
  orderPath?: string;
  device?: Device;
  without?: Part[];
}

export interface Context extends Resources {
  settings: Settings;
  corpus: Corpus;
}

/** A method gives its sentences in source order. */
export type Summarizer = (
  document: Document,
  context: Context,
) => Promise<Omit<Summary, 'language' | 'words'>>;
