/** The jobs table. A job belongs to one engine at a time, and only that engine stores its results. */
import { PithError } from '#shared/errors';
import type { Job, JobFailure } from '#shared/library';
import type { Library } from '../library/database';
import { addDocuments } from '../library/documents';
import { hasLeft } from '../library/presence';
import { restoreSettings, storeSummary } from '../library/summaries';
import type { Item, Report, Task } from './messages';

const COLUMNS =
  'id, kind, label, state, total, finished, succeeded, duplicates, failed, created_at AS createdAt';
const ACTIVE = "state IN ('queued', 'running')";
/** Older jobs that ended without a failure are dropped. */
const JOBS_KEPT = 50;

export interface NewJob extends Pick<Task, 'kind' | 'collectionId' | 'options'> {
  label: string;
  targets: Item['target'][];
}

export function createJob(library: Library, owner: string, { targets, options, ...job }: NewJob): Job {
  const { id } = library.run(
    `INSERT INTO jobs (kind, label, state, owner, collection_id, options, total, created_at)
     VALUES (@kind, @label, iif(@total, 'queued', 'done'), @owner, @collectionId, @options, @total, @now)`,
    { ...job, owner, options: JSON.stringify(options), total: targets.length, now: Date.now() },
  );
  library.run(
    'INSERT INTO job_items (job_id, target) SELECT ?, value FROM json_each(?)',
    id,
    JSON.stringify(targets),
  );
  library.run(`DELETE FROM jobs WHERE NOT ${ACTIVE} AND failed = 0 AND id <= ?`, id - JOBS_KEPT);
  return getJob(library, id);
}

export function getJob(library: Library, id: number): Job {
  const job = library.row<Job>(`SELECT ${COLUMNS} FROM jobs WHERE id = ?`, id);
  if (!job) throw new PithError('not-found', `There is no job ${id}`);
  return job;
}

export function listJobs(library: Library): Job[] {
  return library.rows(`SELECT ${COLUMNS} FROM jobs ORDER BY id DESC`);
}

export function listJobFailures(library: Library, id: number): JobFailure[] {
  getJob(library, id);
  return library.rows('SELECT name, code, message FROM job_failures WHERE job_id = ? ORDER BY id', id);
}

export function clearFinishedJobs(library: Library): void {
  library.run(`DELETE FROM jobs WHERE NOT ${ACTIVE}`);
}

export function cancelJob(library: Library, id: number): void {
  const { kind } = getJob(library, id);
  if (kind === 'summarize') {
    const abandoned = library.values<number>(
      'SELECT target FROM job_items WHERE job_id = @id EXCEPT SELECT target FROM job_items WHERE job_id != @id',
      { id },
    );
    restoreSettings(library, abandoned);
  }
  library.run('DELETE FROM job_items WHERE job_id = ?', id);
  library.run(`UPDATE jobs SET state = 'cancelled' WHERE id = ? AND ${ACTIVE}`, id);
}

/** An engine's unfinished jobs in the order they get workers: the least work first. */
export function ownJobs(library: Library, owner: string): Job[] {
  return library.rows(
    `SELECT ${COLUMNS} FROM jobs WHERE owner = ? AND ${ACTIVE} ORDER BY total - finished, id`,
    owner,
  );
}

/** Takes over the unfinished jobs of engines that have ended. */
export function adoptJobs(library: Library, owner: () => string): void {
  for (const other of library.values<string>(`SELECT DISTINCT owner FROM jobs WHERE ${ACTIVE}`)) {
    if (other !== owner() && hasLeft(library, other)) {
      library.run(`UPDATE jobs SET owner = ? WHERE owner = ? AND ${ACTIVE}`, owner(), other);
    }
  }
}

/** A job's next items, leaving out those in hand. */
export function nextTask(
  library: Library,
  { job, limit, inHand }: { job: Job; limit: number; inHand: Set<number> },
): Task | undefined {
  const items = library
    .rows<Omit<Item, 'bookmark'> & { bookmark: string | null }>(
      'SELECT id, target, bookmark FROM job_items WHERE job_id = ? ORDER BY id LIMIT ?',
      job.id,
      inHand.size + limit,
    )
    .filter(({ id }) => !inHand.has(id))
    .slice(0, limit)
    .map((item) => ({ ...item, bookmark: JSON.parse(item.bookmark ?? 'null') }));
  const row = library.row<{ collectionId: number | null; options: string }>(
    'SELECT collection_id AS collectionId, options FROM jobs WHERE id = ?',
    job.id,
  );
  if (items.length === 0 || !row) return undefined;
  if (job.state === 'queued')
    library.run(`UPDATE jobs SET state = 'running' WHERE id = ? AND ${ACTIVE}`, job.id);
  const { directory } = library;
  return { jobId: job.id, kind: job.kind, directory, ...row, options: JSON.parse(row.options), items };
}

export interface Stored {
  job: Job;
  /** Whether documents were added to the library or to a collection. */
  imported: boolean;
  summarized: number[];
}

/** Stores results and strikes off their items. Nothing is stored for a job that has ended or changed hands. */
export function storeReports(
  library: Library,
  { jobId, owner, reports }: { jobId: number; owner: string; reports: Report[] },
): Stored | undefined {
  const sql = `SELECT collection_id FROM jobs WHERE id = ? AND owner = ? AND ${ACTIVE}`;
  const collectionId = library.value<number | null>(sql, jobId, owner);
  if (collectionId === undefined) return undefined;

  const added = addDocuments(
    library,
    reports.flatMap((report) => report.documents ?? []),
    collectionId,
  );
  const summarized = reports.flatMap(({ summarized: result }) =>
    result && storeSummary(library, result) ? [result.documentId] : [],
  );
  const failures = reports.flatMap((report) => report.failures ?? []);
  for (const failure of failures) {
    library.run('INSERT INTO job_failures VALUES (NULL, @jobId, @name, @code, @message)', {
      jobId,
      ...failure,
    });
  }
  for (const { itemId, bookmark } of reports) {
    if (bookmark)
      library.run('UPDATE job_items SET bookmark = ? WHERE id = ?', JSON.stringify(bookmark), itemId);
    else library.run('DELETE FROM job_items WHERE id = ?', itemId);
  }

  const duplicates = added.filter(({ duplicate }) => duplicate).length;
  library.run(
    `UPDATE jobs SET finished = finished + @finished, succeeded = succeeded + @succeeded,
       duplicates = duplicates + @duplicates, failed = failed + @failed,
       state = iif(finished + @finished = total, 'done', 'running')
     WHERE id = @jobId`,
    {
      jobId,
      finished: reports.filter(({ bookmark }) => !bookmark).length,
      succeeded: added.length - duplicates + summarized.length,
      duplicates,
      failed: failures.length,
    },
  );
  return { job: getJob(library, jobId), imported: added.length > 0, summarized };
}

/** What to call an item in a failure. */
export function nameOf(library: Library, { target }: Item): string {
  if (typeof target === 'string') return target;
  return library.value('SELECT title FROM documents WHERE id = ?', target) ?? 'A deleted document';
}
