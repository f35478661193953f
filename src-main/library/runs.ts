/** The table of training runs. */
import { PithError, type Failure } from '#shared/errors';
import type { Language } from '#shared/language';
import type { Run, RunPlan, RunState } from '#shared/runs';
import { LIST, type Library } from './connection';

/** The states in which a worker has the run. */
export const TRAINING = "state IN ('running', 'pausing', 'stopping')";
const ENDED = "(state IN ('stopped', 'done') OR failure ->> 'code' IS 'diverged')";
const LAST_TURN = '(SELECT coalesce(max(turn), 0) + 1 FROM runs)';

type Frozen = Pick<Run, 'setup' | 'collections' | 'appVersion' | 'parent' | 'sweep'>;
type Json = 'failure' | 'plan' | 'checkpoints' | 'frozen';
type Row = Omit<Run, keyof Frozen | Json> & Record<Json, string | null>;

export interface Sources {
  documentIds: number[];
  languages: Language[];
}

const SELECT = `SELECT id, name, created_at AS createdAt, state, rewinds, model, failure, plan, checkpoints, frozen,
    coalesce(step, 0) AS step, coalesce(seconds, 0) AS seconds
  FROM runs LEFT JOIN metrics ON run_id = id AND step = (SELECT max(step) FROM metrics WHERE run_id = id)`;

function toRun({ failure, plan, checkpoints, frozen, ...columns }: Row): Run {
  const parse = (json: string | null): never => JSON.parse(json ?? 'null') as never;
  return {
    ...(parse(frozen) as Frozen),
    ...columns,
    failure: parse(failure),
    plan: parse(plan),
    checkpoints: parse(checkpoints),
  };
}

export const listRuns = (library: Library): Run[] =>
  library.rows<Row>(`${SELECT} ORDER BY id DESC`).map(toRun);

export function findRun(library: Library, id: number): Run | undefined {
  const row = library.row<Row>(`${SELECT} WHERE id = ?`, id);
  return row && toRun(row);
}

export function getRun(library: Library, id: number): Run {
  const run = findRun(library, id);
  if (!run) throw new PithError('not-found', `There is no run ${id}`);
  return run;
}

export function nextRunId(library: Library): number {
  return (library.value<number>("SELECT seq FROM sqlite_sequence WHERE name = 'runs'") ?? 0) + 1;
}

export function createRun(library: Library, name: string, frozen: Frozen, sources: Sources): number {
  const { id } = library.run(
    `INSERT INTO runs (name, turn, created_at, frozen) VALUES (?, ${LAST_TURN}, ?, ?)`,
    ...[name, Date.now(), JSON.stringify(frozen)],
  );
  library.run(
    'INSERT INTO run_sources VALUES (?, ?, ?)',
    ...[id, JSON.stringify(sources.languages), JSON.stringify(sources.documentIds)],
  );
  return id;
}

export function getSources(library: Library, id: number): Sources {
  const { languages, ids } = library.row<Record<'languages' | 'ids', string>>(
    'SELECT languages, document_ids AS ids FROM run_sources WHERE run_id = ?',
    id,
  )!;
  return { languages: JSON.parse(languages), documentIds: JSON.parse(ids) };
}

/** Oldest first. A share takes those whose fingerprints are lowest, so a smaller one is part of a larger one. */
export function chooseDocuments(
  library: Library,
  { collectionIds, share = 1 }: { collectionIds: number[]; share?: number },
): number[] {
  const ids = library.values<number>(
    `SELECT id FROM documents WHERE trashed = 0
       AND (? OR id IN (SELECT document_id FROM members WHERE collection_id IN ${LIST}))
     ORDER BY ${share < 1 ? 'fingerprint' : 'id'}`,
    Number(collectionIds.length === 0),
    JSON.stringify(collectionIds),
  );
  return ids.slice(0, Math.max(1, Math.round(share * ids.length))).sort((a, b) => a - b);
}

export function setState(library: Library, id: number, state: RunState, failure?: Failure): void {
  const json = failure ? JSON.stringify(failure) : null;
  library.run('UPDATE runs SET state = ?, failure = ? WHERE id = ?', state, json, id);
}

export function sendToBack(library: Library, id: number): void {
  library.run(`UPDATE runs SET turn = ${LAST_TURN} WHERE id = ?`, id);
}

export function setPlan(library: Library, id: number, plan: RunPlan): void {
  library.run('UPDATE runs SET plan = ? WHERE id = ?', JSON.stringify(plan), id);
}

export function setCheckpoints(library: Library, id: number, steps: number[]): void {
  library.run('UPDATE runs SET checkpoints = ? WHERE id = ?', JSON.stringify(steps), id);
}

export function renameRun(library: Library, id: number, name: string): void {
  library.run('UPDATE runs SET name = ? WHERE id = ?', name, id);
}

export function setModel(library: Library, id: number, fingerprint: string): void {
  library.run('UPDATE runs SET model = ? WHERE id = ?', fingerprint, id);
}

export function deleteRun(library: Library, id: number): void {
  library.run('DELETE FROM runs WHERE id = ?', id);
}

export function findTraining(library: Library): { id: number; owner: string } | undefined {
  return library.row(`SELECT id, owner FROM runs WHERE ${TRAINING}`);
}

/** The run whose turn it is, unless one is training. */
export function findNext(library: Library): number | undefined {
  if (findTraining(library)) return undefined;
  return library.value("SELECT id FROM runs WHERE state = 'queued' ORDER BY turn");
}

export function claimRun(library: Library, id: number, owner: string): void {
  library.run("UPDATE runs SET state = 'running', owner = ? WHERE id = ?", owner, id);
}

export const hasEnded = (library: Library, id: number): boolean =>
  library.value(`SELECT ${ENDED} FROM runs WHERE id = ?`, id) === 1;

/** Whether one of the documents that it has a copy of has been erased since. */
export const holdsErased = (library: Library, id: number): boolean =>
  library.value('SELECT holds_erased FROM runs WHERE id = ?', id) === 1;

/** For a copy of the database that leaves the runs' folders behind. */
export function endAllRuns(library: Library): void {
  library.run(`UPDATE runs SET checkpoints = '[]', state = iif(${ENDED}, state, 'stopped')`);
}
