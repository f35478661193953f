/** The pieces of a batch's work. They are the same in a worker and in the command's own process. */
import { toFailure, type Failure } from '#shared/errors';
import type { ReadOptions } from '#shared/formats';
import type { Language } from '#shared/language';
import type { Settings, Summary } from '#shared/summary';
import type { ReadResult } from '../../formats/read';
import type { Resources } from '../../methods/summarize';

/** How many documents there are, and how many of them hold each term. */
export interface TermCounts {
  documents: number;
  frequencies: Map<string, number>;
}

export type Summarized = { summary: Summary } | { failure: Failure };

export const STEPS = {
  async read({ path, options }: { path: string; options: ReadOptions }): Promise<ReadResult[]> {
    const { readDocumentsOf } = await import('../../formats/read');
    const results: ReadResult[] = [];
    for await (const result of readDocumentsOf(path, options)) results.push(result);
    return results;
  },

  async count({ texts }: { texts: string[] }): Promise<Map<string, number>> {
    const { distinctTerms, tally } = await import('../../text/corpus');
    const { identifyLanguage } = await import('../../text/language');
    const frequencies = new Map<string, number>();
    for (const text of texts) tally(distinctTerms(text, identifyLanguage(text)), frequencies);
    return frequencies;
  },

  async summarize(
    { texts, settings, resources }: { texts: string[]; settings: Settings; resources: Resources },
    { documents, frequencies }: TermCounts,
  ): Promise<Summarized[]> {
    const { summarize } = await import('../../methods/summarize');
    const corpus = { documents, frequency: (term: string) => frequencies.get(term) ?? 0 };
    const results: Summarized[] = [];
    for (const text of texts) {
      try {
        results.push({ summary: await summarize(text, settings, corpus, resources) });
      } catch (error) {
        results.push({ failure: toFailure(error) });
      }
    }
    return results;
  },
};

export type Step = keyof typeof STEPS;
export type Input<S extends Step> = Parameters<(typeof STEPS)[S]>[0];
export type Output<S extends Step> = Awaited<ReturnType<(typeof STEPS)[S]>>;

export interface Order {
  step: Step;
  input: unknown;
  languages: Language[];
}

export function runStep<S extends Step>(step: S, input: Input<S>, counts: TermCounts): Promise<Output<S>> {
  return STEPS[step](input as never, counts) as Promise<Output<S>>;
}

export const noCounts = (): TermCounts => ({ documents: 0, frequencies: new Map() });
