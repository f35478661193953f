/** The jobs table, as callers see it. */
import { PithError } from '#shared/errors';
import { isActive, type Job, type JobFailure } from '#shared/library';
import { LIST, type Library } from '../library/connection';
import { KINDS, type Kinds } from './kinds';
import type { Kind } from './kinds/kind';
import type { Target, Work, WorkKind } from './messages';

export const JOB_COLUMNS =
  'id, kind, label, state, total, finished, succeeded, duplicates, failed, created_at AS createdAt';
export const ACTIVE = "state IN ('queued', 'running')";
const LISTED = "kind IN ('import', 'summarize')";
/** Older jobs that ended without a failure are dropped. */
const JOBS_KEPT = 50;

interface Described<K extends WorkKind, T, Options> {
  kind: K;
  targets: T[];
  options: Options;
  label?: string;
  collectionId?: number | null;
}

export type NewJob = {
  [K in WorkKind]: (typeof KINDS)[K] extends Kind<infer T, infer Options, unknown, unknown>
    ? Described<K, T, Options>
    : never;
}[WorkKind];

export const kindOf = (name: WorkKind): Kind => (KINDS as Kinds)[name];

export function createJob(library: Library, owner: string, job: NewJob): number {
  const { kind, targets, options, label = kindOf(kind).label?.(targets) ?? kind, collectionId = null } = job;
  kindOf(kind).begin?.(library, targets, options);
  const { id } = library.run(
    `INSERT INTO jobs (kind, label, state, owner, collection_id, options, total, created_at)
     VALUES (@kind, @label, iif(@total, 'queued', 'done'), @owner, @collectionId, @options, @total, @now)`,
    {
      kind,
      label,
      owner,
      collectionId,
      options: JSON.stringify(options),
      total: targets.length,
      now: Date.now(),
    },
  );
  library.run(
    'INSERT INTO job_items (job_id, target) SELECT ?, value FROM json_each(?)',
    id,
    JSON.stringify(targets),
  );
  library.run(`DELETE FROM jobs WHERE NOT ${ACTIVE} AND failed = 0 AND id <= ?`, id - JOBS_KEPT);
  return id;
}

export function getJob(library: Library, id: number): Job {
  const job = library.row<Job>(`SELECT ${JOB_COLUMNS} FROM jobs WHERE id = ? AND ${LISTED}`, id);
  if (!job) throw new PithError('not-found', `There is no job ${id}`);
  return job;
}

/** The unfinished job of a kind that users do not see. */
export function findWork(library: Library, kind: WorkKind): Work | undefined {
  return library.row(`SELECT ${JOB_COLUMNS} FROM jobs WHERE kind = ? AND ${ACTIVE}`, kind);
}

export function dropWork(library: Library, of: { kind: WorkKind } | { comparisonId: number }): void {
  if ('kind' in of) library.run('DELETE FROM jobs WHERE kind = ?', of.kind);
  else library.run("DELETE FROM jobs WHERE options ->> 'comparisonId' = ?", of.comparisonId);
}

export function getSetup(library: Library, id: number): { collectionId: number | null; options: object } {
  const { collectionId, options } = library.row<{ collectionId: number | null; options: string }>(
    'SELECT collection_id AS collectionId, options FROM jobs WHERE id = ?',
    id,
  )!;
  return { collectionId, options: JSON.parse(options) };
}

export function listJobs(library: Library): Job[] {
  return library.rows(`SELECT ${JOB_COLUMNS} FROM jobs WHERE ${LISTED} ORDER BY id DESC`);
}

export function listJobFailures(library: Library, id: number): JobFailure[] {
  getJob(library, id);
  return library.rows(
    `SELECT coalesce(name, (SELECT title FROM texts WHERE document_id = target), 'An erased document') AS name,
       code, message
     FROM job_failures WHERE job_id = ? ORDER BY id`,
    id,
  );
}

/** Takes a job's failures from it, and describes the job that tries them again. */
export function takeFailures(library: Library, id: number, changedOptions: object): NewJob {
  const job = getJob(library, id);
  const { kind, failed } = job;
  if (isActive(job)) throw new PithError('invalid-request', `Job ${id} is still running`);
  if (failed === 0) throw new PithError('invalid-request', `Job ${id} has no failures to retry`);
  const targets = library.values(
    'SELECT target FROM job_failures WHERE job_id = ? GROUP BY 1 ORDER BY min(id)',
    id,
  );
  library.run('DELETE FROM job_failures WHERE job_id = ?', id);
  library.run('UPDATE jobs SET failed = 0 WHERE id = ?', id);
  const { collectionId, options } = getSetup(library, id);
  // Through JSON, so that an option which is left unset replaces nothing.
  return {
    kind,
    targets,
    collectionId,
    options: { ...options, ...JSON.parse(JSON.stringify(changedOptions)) },
  } as NewJob;
}

export function clearFinishedJobs(library: Library): void {
  library.run(`DELETE FROM jobs WHERE NOT ${ACTIVE}`);
}

export function cancelJob(library: Library, id: number): void {
  const { kind } = getJob(library, id);
  abandon(library, kind, library.values('DELETE FROM job_items WHERE job_id = ? RETURNING target', id));
  library.run(`UPDATE jobs SET state = 'cancelled' WHERE id = ? AND ${ACTIVE}`, id);
}

/** Call it once the targets' items are deleted. */
export function abandon(library: Library, kind: WorkKind, targets: Target[]): void {
  if (targets.length === 0) return;
  const unwanted = library.values<Target>(
    `SELECT * FROM ${LIST} EXCEPT SELECT target FROM job_items JOIN jobs ON job_id = jobs.id WHERE kind = ?`,
    JSON.stringify(targets),
    kind,
  );
  kindOf(kind).abandon?.(library, unwanted);
}
