/** Comparisons on a collection, and each contender's score on each document. */
import type { Comparison, ComparisonRow, Contender, DocumentScore } from '#shared/comparisons';
import { PithError, type Failure } from '#shared/errors';
import type { Scored } from '#shared/evaluation';
import type { Length } from '#shared/summary';
import type { Library } from './connection';
import type { DefaultModel } from './models';

/** Lead is scored in every comparison, under this index. */
export const LEAD = -1;

/** What stays fixed while contenders are compared or rated. */
export interface Terms {
  contenders: Contender[];
  length: Length;
  defaults: DefaultModel[];
}

export type ComparisonTerms = Terms & Pick<Comparison, 'total' | 'leftOut'>;
export type Outcome = Omit<ComparisonRow, keyof Contender>;

export interface Score extends Scored {
  comparisonId: number;
  contender: number;
  documentId: number;
  milliseconds: number | null;
  failure: Failure | null;
}

type Row = Omit<Comparison, keyof ComparisonTerms | 'rows'> & { terms: string; results: string | null };

const SELECT = `SELECT id, name, collection_id AS collectionId, created_at AS createdAt, state, finished, terms, results
  FROM comparisons`;
const SCORED = ['rouge1', 'rouge2', 'rougeL', 'words', 'sentences', 'generated'];
const PENDING: Outcome = { evaluation: null, milliseconds: null, failed: 0 };

function toComparison({ terms, results, ...columns }: Row): Comparison {
  const { contenders, length, total, leftOut }: ComparisonTerms = JSON.parse(terms);
  const outcomes: Outcome[] = JSON.parse(results ?? '[]');
  const rows = contenders.map((contender, i) => ({ ...contender, ...(outcomes[i] ?? PENDING) }));
  return { ...columns, length, total, leftOut, rows };
}

function getRow(library: Library, id: number): Row {
  const row = library.row<Row>(`${SELECT} WHERE id = ?`, id);
  if (!row) throw new PithError('not-found', `There is no comparison ${id}`);
  return row;
}

export const getComparison = (library: Library, id: number): Comparison => toComparison(getRow(library, id));
export const getComparisonTerms = (library: Library, id: number): Terms =>
  JSON.parse(getRow(library, id).terms);

export function listComparisons(library: Library): Comparison[] {
  return library.rows<Row>(`${SELECT} ORDER BY id DESC`).map(toComparison);
}

export function createComparison(
  library: Library,
  { name, collectionId }: Pick<Comparison, 'name' | 'collectionId'>,
  terms: ComparisonTerms,
): number {
  return library.run(
    'INSERT INTO comparisons (name, collection_id, created_at, terms) VALUES (?, ?, ?, ?)',
    ...[name, collectionId, Date.now(), JSON.stringify(terms)],
  ).id;
}

export function deleteComparison(library: Library, id: number): void {
  getRow(library, id);
  library.run('DELETE FROM comparisons WHERE id = ?', id);
}

export function setProgress(library: Library, id: number, finished: number): void {
  library.run("UPDATE comparisons SET state = 'running', finished = ? WHERE id = ?", finished, id);
}

export function setOutcomes(library: Library, id: number, outcomes: Outcome[]): void {
  library.run('UPDATE comparisons SET results = ? WHERE id = ?', JSON.stringify(outcomes), id);
}

export function markDone(library: Library, id: number): void {
  library.run("UPDATE comparisons SET state = 'done' WHERE id = ?", id);
}

export function addScore(library: Library, score: Score): void {
  library.run(
    `INSERT OR IGNORE INTO scores
     VALUES (@comparisonId, @contender, @documentId, @${SCORED.join(', @')}, @milliseconds, @failure)`,
    { ...score, failure: score.failure && JSON.stringify(score.failure) },
  );
}

function withFailure<T extends { failure: Failure | null }>(row: T): T {
  return { ...row, failure: JSON.parse((row.failure as string | null) ?? 'null') };
}

/** In the order in which their documents were added, which the bootstrap depends on. */
export function scoresOf(
  library: Library,
  id: number,
  contender: number,
): Omit<Score, 'comparisonId' | 'contender'>[] {
  return library
    .rows<Score>(
      `SELECT document_id AS documentId, ${SCORED.join(', ')}, milliseconds, failure FROM scores
       WHERE comparison_id = ? AND contender = ? ORDER BY document_id`,
      id,
      contender,
    )
    .map(withFailure);
}

/** Lowest ROUGE-1 first. */
export function listScores(
  library: Library,
  page: { id: number; row: number; offset: number; limit: number },
): DocumentScore[] {
  if (!getComparison(library, page.id).rows[page.row])
    throw new PithError('not-found', `Comparison ${page.id} has no row ${page.row}`);
  return library
    .rows<DocumentScore>(
      `SELECT texts.document_id AS documentId, coalesce(title, 'An erased document') AS title,
         ${SCORED.join(', ')}, failure,
         (SELECT rouge1 FROM scores
          WHERE comparison_id = @id AND contender = ${LEAD} AND document_id = page.document_id) AS lead
       FROM (SELECT * FROM scores WHERE comparison_id = @id AND contender = @row
             ORDER BY rouge1, document_id LIMIT @limit OFFSET @offset) AS page
       LEFT JOIN texts ON texts.document_id = page.document_id ORDER BY rouge1, page.document_id`,
      page,
    )
    .map(withFailure);
}
