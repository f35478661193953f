/** The jobs table, as the runner sees it. A job belongs to one engine at a time, which alone stores its results. */
import type { EngineEvent } from '#shared/contract';
import type { Job } from '#shared/library';
import type { Library } from '../library/connection';
import { hasLeft } from '../library/presence';
import type { Item, Report, Target, Task, Work } from './messages';
import { abandon, ACTIVE, createJob, getSetup, JOB_COLUMNS, kindOf, type NewJob } from './queue';

/** An engine's unfinished jobs, oldest first. */
export function ownJobs(library: Library, owner: string): Work[] {
  return library.rows(`SELECT ${JOB_COLUMNS} FROM jobs WHERE owner = ? AND ${ACTIVE} ORDER BY id`, owner);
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
  { job, limit, inHand }: { job: Work; limit: number; inHand: Set<number> },
): Task | undefined {
  return library.read(() => {
    const items = library
      .rows<Item<Target, string>>(
        'SELECT id, target, bookmark FROM job_items WHERE job_id = ? ORDER BY id LIMIT ?',
        job.id,
        inHand.size + limit,
      )
      .filter(({ id }) => !inHand.has(id))
      .slice(0, limit)
      .map((item) => ({ ...item, bookmark: JSON.parse(item.bookmark ?? 'null') }));
    if (items.length === 0) return undefined;
    return {
      jobId: job.id,
      kind: job.kind,
      directory: library.directory,
      ...getSetup(library, job.id),
      items,
    };
  });
}

const getWork = (library: Library, id: number): Work =>
  library.row(`SELECT ${JOB_COLUMNS} FROM jobs WHERE id = ?`, id)!;

/** The events for a job that has moved on. One that users do not see is dropped once it is done. */
function tell(library: Library, id: number, owner: string): EngineEvent[] {
  const job = getWork(library, id);
  const { report, sequel } = kindOf(job.kind);
  if (!report) return [{ type: 'job', job: job as Job }];
  const { options } = getSetup(library, id);
  const events = report(library, job, options);
  if (job.state === 'done') {
    library.run('DELETE FROM jobs WHERE id = ?', id);
    if (sequel) createJob(library, owner, sequel(options) as NewJob);
  }
  return events;
}

export function markRunning(library: Library, id: number, owner: string): EngineEvent[] {
  return library.write(() => {
    const { changes } = library.run(
      "UPDATE jobs SET state = 'running' WHERE id = ? AND state = 'queued'",
      id,
    );
    return changes > 0 ? tell(library, id, owner) : [];
  });
}

/** Stores results and strikes off their items. Nothing is stored for a job that has ended or changed hands. */
export function storeReports(
  library: Library,
  { jobId, owner, reports }: { jobId: number; owner: string; reports: Report[] },
): EngineEvent[] {
  if (!library.value(`SELECT 1 FROM jobs WHERE id = ? AND owner = ? AND ${ACTIVE}`, jobId, owner)) return [];
  const { kind } = getWork(library, jobId);
  const results = reports.flatMap(({ result }) => (result === undefined ? [] : [result]));
  const { events, ...tally } = kindOf(kind).store(library, results, getSetup(library, jobId).collectionId);

  let [finished, failed] = [0, 0];
  const failedTargets: Target[] = [];
  for (const { itemId, bookmark, failures = [] } of reports) {
    for (const { name = null, code, message } of failures) {
      failed += library.run(
        `INSERT INTO job_failures (job_id, target, name, code, message)
         SELECT job_id, target, coalesce(?, iif(typeof(target) = 'text', target, NULL)), ?, ? FROM job_items WHERE id = ?`,
        ...[name, code, message, itemId],
      ).changes;
    }
    if (bookmark) {
      library.run('UPDATE job_items SET bookmark = ? WHERE id = ?', JSON.stringify(bookmark), itemId);
    } else {
      const targets = library.values<Target>('DELETE FROM job_items WHERE id = ? RETURNING target', itemId);
      finished += targets.length;
      if (failures.length > 0) failedTargets.push(...targets);
    }
  }
  abandon(library, kind, failedTargets);

  library.run(
    `UPDATE jobs SET finished = finished + @finished, succeeded = succeeded + @succeeded,
       duplicates = duplicates + @duplicates, failed = failed + @failed,
       state = iif(EXISTS (SELECT 1 FROM job_items WHERE job_id = @jobId), 'running', 'done')
     WHERE id = @jobId`,
    { finished, ...tally, failed, jobId },
  );
  return [...events, ...tell(library, jobId, owner)];
}
