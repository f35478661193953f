/** A comparison is two jobs: one scores each document, and its sequel turns the scores into the table. */
import type { EngineEvent } from '#shared/contract';
import type { Failure } from '#shared/errors';
import { OPEN_LIMITS, SUMMARIZING_LIMITS } from '../../limits';
import * as comparisons from '../../library/comparisons';
import type { Library } from '../../library/connection';
import type { Kind } from './kind';

interface Options {
  comparisonId: number;
}

const EMPTY = { rouge1: 0, rouge2: 0, rougeL: 0, words: 0, sentences: 0, generated: 0, milliseconds: null };

const tell = (library: Library, id: number): EngineEvent[] => [
  { type: 'comparison', comparison: comparisons.getComparison(library, id) },
];

/** Where a document ended its worker, the contenders that had no score yet get that of an empty summary. */
function scoreFailures(library: Library, jobId: number, comparisonId: number): void {
  const { contenders } = comparisons.getComparisonTerms(library, comparisonId);
  const failures = library.rows<Failure & { target: number }>(
    'SELECT target, code, message FROM job_failures WHERE job_id = ?',
    jobId,
  );
  for (const { target: documentId, ...failure } of failures) {
    for (const contender of [comparisons.LEAD, ...contenders.keys()])
      comparisons.addScore(library, { ...EMPTY, comparisonId, contender, documentId, failure });
  }
}

/** Each item is a document. Its bookmark names the contender to go on with. */
export const scoreKind: Kind<number, Options, comparisons.Score, { next: number }> = {
  limits: SUMMARIZING_LIMITS,

  async *run({ target: documentId, bookmark }, task, library) {
    const { scoreDocument } = await import('../scoring');
    for await (const result of scoreDocument(library, task, documentId, bookmark?.next))
      yield { result, bookmark: { next: result.contender + 1 } };
    yield {};
  },

  store(library, scores) {
    for (const score of scores) comparisons.addScore(library, score);
    return { succeeded: 0, duplicates: 0, events: [] };
  },

  report(library, { id, state, finished }, { comparisonId }) {
    if (state === 'done') scoreFailures(library, id, comparisonId);
    comparisons.setProgress(library, comparisonId, finished);
    return tell(library, comparisonId);
  },

  sequel: (options) => ({ kind: 'evaluate', targets: ['table'], options }),
};

export const evaluateKind: Kind<string, Options, Options & { outcomes: comparisons.Outcome[] }> = {
  limits: OPEN_LIMITS,

  async *run(_, { options: { comparisonId } }, library) {
    const { evaluateScores } = await import('../scoring');
    yield { result: { comparisonId, outcomes: evaluateScores(library, comparisonId) } };
  },

  store(library, results) {
    for (const { comparisonId, outcomes } of results)
      comparisons.setOutcomes(library, comparisonId, outcomes);
    return { succeeded: 0, duplicates: 0, events: [] };
  },

  report(library, { state }, { comparisonId }) {
    if (state !== 'done') return [];
    comparisons.markDone(library, comparisonId);
    return tell(library, comparisonId);
  },
};
