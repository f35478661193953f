import type { EngineEvent } from '#shared/contract';
import { listJobs } from '../jobs/queue';
import type { Runner } from '../jobs/runner';
import type { Library } from '../library/connection';
import { toLibraryFailure } from '../library/database';

const WATCH_EVERY_MS = 1000;

/** Turns what other engines do to the library into events. Returns the function that stops it. */
export function watchOthers(
  library: Library,
  runner: Runner,
  emit: (event: EngineEvent) => void,
): () => void {
  // This number changes only when another connection writes.
  const readVersion = (): unknown => library.value('PRAGMA data_version');
  const readSummaryId = (): number => library.value<number | null>('SELECT max(id) FROM summaries') ?? 0;
  let version = readVersion();
  let summaryId = readSummaryId();
  let jobs = listJobs(library);

  function look(): void {
    const before = { version, summaryId, jobs: new Set(jobs.map((job) => JSON.stringify(job))) };
    library.read(() => ([version, summaryId, jobs] = [readVersion(), readSummaryId(), listJobs(library)]));
    if (version === before.version) return;
    emit({ type: 'library' });
    const documentIds = library.values<number>(
      'SELECT document_id FROM summaries WHERE id > ?',
      before.summaryId,
    );
    if (documentIds.length > 0) emit({ type: 'summarized', documentIds });
    for (const job of jobs) if (!before.jobs.has(JSON.stringify(job))) emit({ type: 'job', job });
  }

  const timer = setInterval(() => {
    try {
      look();
    } catch (error) {
      clearInterval(timer);
      emit({ type: 'stalled', failure: toLibraryFailure(library, error) });
    }
    runner.refresh();
  }, WATCH_EVERY_MS);
  return () => clearInterval(timer);
}
