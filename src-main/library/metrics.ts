/** What runs report: one row of metrics for each step, and samples at checkpoints. */
import { METRICS, type Metric, type Metrics, type Run, type Sample } from '#shared/runs';
import type { Library } from './connection';
import { getRun } from './runs';

const STEPS_PER_PAGE = 10_000;
const COLUMNS = METRICS.join(', ');
const UNSET = Object.fromEntries(METRICS.map((metric) => [metric, null]));

/** `seconds` is for all steps up to this one. */
export type Measured = { step: number; seconds: number } & Partial<Record<Metric, number>>;
export type NewSample = Omit<Sample, 'title' | 'step'>;

export function addMetrics(library: Library, runId: number, measured: Measured): void {
  library.run(
    `INSERT INTO metrics (run_id, step, seconds, ${COLUMNS})
     VALUES (@runId, @step, @seconds, ${METRICS.map((metric) => `@${metric}`).join(', ')})`,
    { ...UNSET, ...measured, runId },
  );
}

/** That of a document which has been erased meanwhile is dropped. */
export function addSample(library: Library, runId: number, step: number, sample: NewSample): void {
  library.run(
    'INSERT INTO samples SELECT @runId, @step, id, @summary, @decoded FROM documents WHERE id = @documentId',
    { ...sample, runId, step },
  );
}

/** Forgets what came after a run's latest checkpoint, since those steps are about to be trained again. */
export function rewind(library: Library, { id, checkpoints }: Run): void {
  const step = checkpoints.at(-1) ?? 0;
  library.run('DELETE FROM samples WHERE run_id = ? AND step > ?', id, step);
  if (library.run('DELETE FROM metrics WHERE run_id = ? AND step > ?', id, step).changes > 0)
    library.run('UPDATE runs SET rewinds = rewinds + 1 WHERE id = ?', id);
}

export function copyHistory(library: Library, between: { from: number; to: number; step: number }): void {
  const earlier = 'WHERE run_id = @from AND step <= @step';
  library.run(`INSERT INTO metrics SELECT @to, step, seconds, ${COLUMNS} FROM metrics ${earlier}`, between);
  library.run(
    `INSERT INTO samples SELECT @to, step, document_id, summary, decoded FROM samples ${earlier}`,
    between,
  );
}

/** Rows of the step, the seconds so far, and each of `METRICS`. */
export function listMetrics(library: Library, id: number, after = 0, limit = -1): (number | null)[][] {
  return library.database
    .prepare(
      `SELECT step, seconds, ${COLUMNS} FROM metrics WHERE run_id = ? AND step > ? ORDER BY step LIMIT ?`,
    )
    .raw()
    .all(id, after, limit) as (number | null)[][];
}

export function getMetrics(library: Library, id: number, after: number): Metrics {
  return library.read(() => {
    const { rewinds, step } = getRun(library, id);
    const rows = listMetrics(library, id, after, STEPS_PER_PAGE);
    const steps = rows.map(([step]) => step!);
    const columns = METRICS.map((metric, i) => [metric, rows.map((row) => row[i + 2])] as const);
    const values = Object.fromEntries(columns.filter(([, column]) => column.some((value) => value !== null)));
    return { steps, values, more: (steps.at(-1) ?? step) < step, rewinds };
  });
}

export function getSamples(
  library: Library,
  id: number,
  step?: number,
): { steps: number[]; samples: Sample[] } {
  return library.read(() => {
    getRun(library, id);
    const steps = library.values<number>(
      'SELECT DISTINCT step FROM samples WHERE run_id = ? ORDER BY step',
      id,
    );
    const samples = library.rows<Sample>(
      `SELECT step, document_id AS documentId, title, summary, decoded FROM samples JOIN texts USING (document_id)
       WHERE run_id = ? AND step = ? ORDER BY document_id`,
      id,
      step ?? steps.at(-1) ?? 0,
    );
    return { steps, samples };
  });
}
