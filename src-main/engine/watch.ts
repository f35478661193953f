import type { Base } from '../jobs/base';
import { listJobs } from '../jobs/queue';
import { toLibraryFailure } from '../library/database';
import type { List } from './handlers/context';

const WATCH_EVERY_MS = 1000;

/** For each list, a query whose answer changes with it. */
const LISTS: Record<List, string> = {
  models: 'SELECT group_concat(fingerprint || name || is_default) FROM models',
  runs: `SELECT group_concat(id || name || state || coalesce((SELECT max(step) FROM metrics WHERE run_id = id), 0))
    FROM runs`,
  comparisons: 'SELECT group_concat(id || state || finished) FROM comparisons',
  ratings: `SELECT group_concat(id || ' ' || (SELECT count(*) FROM pairs WHERE rating_id = ratings.id AND choice > ''))
    FROM ratings`,
  languages: 'SELECT group_concat(definition) FROM languages',
};

/** Turns what other engines do to the library into events, and calls `refresh` each time. Returns the function that stops it. */
export function watchOthers({ library, gate, emit }: Base, refresh: () => void): () => void {
  // This number changes only when another connection writes.
  const readVersion = (): unknown => library.value('PRAGMA data_version');
  const readSummaryId = (): number => library.value<number | null>('SELECT max(id) FROM summaries') ?? 0;
  let version = readVersion();
  let summaryId = readSummaryId();
  let jobs = listJobs(library);
  const lists = new Map<string, unknown>();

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
    for (const [list, sql] of Object.entries(LISTS) as [List, string][]) {
      const now = library.value(sql);
      if (now !== lists.get(list)) emit({ type: 'changed', list });
      lists.set(list, now);
    }
  }

  function tick(): void {
    try {
      look();
    } catch (error) {
      clearInterval(timer);
      emit({ type: 'stalled', failure: toLibraryFailure(library, error) });
    }
    refresh();
  }

  const timer = setInterval(() => gate.pass(tick), WATCH_EVERY_MS);
  return () => clearInterval(timer);
}
