import { toFailure } from '#shared/errors';
import { openLibrary, type Library } from '../library/database';
import { findDocument } from '../library/documents';
import { openCorpus } from '../library/frequencies';
import { summarize } from '../methods/summarize';
import type { Corpus } from '../text/corpus';
import type { Item, Report, Task } from './messages';

/** A worker serves one engine, and so one library. */
let library: Library | undefined;
/** Kept for a whole job, since its documents share most of their terms. */
let current: { jobId: number; corpus: Corpus } | undefined;

export async function* summarizeItem(task: Task, { id: itemId, target }: Item): AsyncGenerator<Report> {
  library ??= openLibrary(task.directory);
  const document = findDocument(library, Number(target));
  if (!document) return yield { itemId };
  if (current?.jobId !== task.jobId)
    current = { jobId: task.jobId, corpus: openCorpus(library, task.collectionId) };
  const { id: documentId, title, body, settings } = document;
  yield await summarize(body, settings, current.corpus).then(
    (summary) => ({ itemId, summarized: { documentId, settings, summary } }),
    (error: unknown) => ({ itemId, failures: [{ name: title, ...toFailure(error) }] }),
  );
}
