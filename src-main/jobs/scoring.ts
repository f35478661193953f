/** A comparison's work, in a worker. The figures come from the functions that `pith evaluate` calls. */
import { toFailure } from '#shared/errors';
import { DEFAULT_SETTINGS, type Settings, type SummarySentence } from '#shared/summary';
import { evaluate, scoreSummary } from '../evaluation/evaluate';
import { mean } from '../evaluation/intervals';
import {
  getComparisonTerms,
  LEAD,
  scoresOf,
  type Outcome,
  type Score,
  type Terms,
} from '../library/comparisons';
import type { Library } from '../library/connection';
import { findReference, findText } from '../library/documents';
import { openCorpus } from '../library/frequencies';
import { documentOf } from '../methods/summarize';
import type { Corpus } from '../text/corpus';
import type { Task } from './messages';
import { summarizeWith } from './summarize';

const WARM_UP_CHARACTERS = 2000;

/** A worker keeps it for a whole job. `warm` has the contenders whose models it has loaded. */
let current: { jobId: number; terms: Terms; corpus: Corpus; warm: Set<number> } | undefined;

export async function* scoreDocument(
  library: Library,
  { jobId, collectionId, options: { comparisonId } }: Task<{ comparisonId: number }>,
  documentId: number,
  first = LEAD,
): AsyncGenerator<Score> {
  const [document, reference] = [findText(library, documentId), findReference(library, documentId)];
  if (!document || !reference) return;
  if (current?.jobId !== jobId) {
    const terms = getComparisonTerms(library, comparisonId);
    current = { jobId, terms, corpus: openCorpus(library, collectionId), warm: new Set() };
  }
  const { terms, corpus, warm } = current;
  const { contenders, length, defaults } = terms;

  for (let contender = first; contender < contenders.length; contender++) {
    const given: Settings = contenders[contender]?.settings ?? { ...DEFAULT_SETTINGS, method: 'lead' };
    const write = async (body: string): Promise<SummarySentence[]> =>
      (await summarizeWith(library, { body, settings: { ...given, length }, corpus, defaults })).sentences;
    if (!warm.has(contender)) await write(document.body.slice(0, WARM_UP_CHARACTERS)).catch(() => {});
    warm.add(contender);
    // The last document's analysis is kept, and one contender's time must not gain from another's work.
    await documentOf('');
    const began = performance.now();
    const { sentences, ...outcome } = await write(document.body).then(
      (sentences) => ({ sentences, milliseconds: performance.now() - began, failure: null }),
      (error: unknown) => ({ sentences: [], milliseconds: null, failure: toFailure(error) }),
    );
    yield { comparisonId, contender, documentId, ...scoreSummary(sentences, reference), ...outcome };
  }
}

export function evaluateScores(library: Library, id: number): Outcome[] {
  const lead = new Map(scoresOf(library, id, LEAD).map((score) => [score.documentId, score]));
  return getComparisonTerms(library, id).contenders.map((_, contender) => {
    const scores = scoresOf(library, id, contender);
    const times = scores.flatMap(({ milliseconds }) => milliseconds ?? []);
    return {
      evaluation: evaluate(
        scores,
        scores.map(({ documentId }) => lead.get(documentId)!),
      ),
      milliseconds: times.length > 0 ? mean(times) : null,
      failed: scores.length - times.length,
    };
  });
}
