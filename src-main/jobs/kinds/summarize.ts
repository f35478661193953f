/** Each item is a document. */
import type { Settings } from '#shared/summary';
import { SUMMARIZING_LIMITS } from '../../limits';
import { findText } from '../../library/documents';
import { openCorpus } from '../../library/frequencies';
import { rememberSettings, restoreSettings, storeSummary, type NewSummary } from '../../library/summaries';
import type { Corpus } from '../../text/corpus';
import type { Kind } from './kind';

/** A worker keeps it for a whole job, since the job's documents share most of their terms. */
let current: { jobId: number; corpus: Corpus } | undefined;

export const summarizeKind: Kind<number, { settings?: Settings }, NewSummary> = {
  limits: SUMMARIZING_LIMITS,
  label: ({ length }) => (length === 1 ? '1 document' : `${length.toLocaleString('en')} documents`),
  begin: (library, documentIds, { settings }) => rememberSettings(library, documentIds, settings),

  async *run({ target: documentId }, { jobId, collectionId }, library) {
    const document = findText(library, documentId);
    if (!document) return yield {};
    if (current?.jobId !== jobId) current = { jobId, corpus: openCorpus(library, collectionId) };
    const { summarizeWith } = await import('../summarize');
    const { body, settings } = document;
    const summary = await summarizeWith(library, { body, settings, corpus: current.corpus });
    yield { result: { documentId, settings, summary } };
  },

  store(library, summaries) {
    const documentIds = summaries
      .filter((one) => storeSummary(library, one))
      .map(({ documentId }) => documentId);
    const succeeded = documentIds.length;
    return { succeeded, duplicates: 0, events: succeeded > 0 ? [{ type: 'summarized', documentIds }] : [] };
  },

  abandon: restoreSettings,
};
