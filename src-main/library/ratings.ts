/** Blind ratings: their pairs of summaries, the votes on them, and the standings. */
import type { Choice, Rating, Standing } from '#shared/comparisons';
import { PithError } from '#shared/errors';
import type { Estimate } from '#shared/evaluation';
import type { Terms } from './comparisons';
import { LIST, type Library } from './connection';

const VOTED = "choice IN ('left', 'right', 'tie')";
/** Of the normal distribution, for 95%. */
const Z = 1.959964;

export interface Pair {
  pairId: number;
  documentId: number;
  /** The indexes of the contenders. */
  left: number;
  right: number;
  /** Each side's sentences, once they are made. */
  sentences: [string[], string[]] | null;
}

export interface Vote extends Pick<Pair, 'left' | 'right'> {
  documentId: number | null;
  title: string | null;
  choice: Choice;
  votedAt: number;
}

type Row = Pick<Rating, 'id' | 'name' | 'collectionId' | 'createdAt'>;

export function wilson(successes: number, trials: number): Estimate {
  const mean = successes / trials;
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z / (trials + Z ** 2)) * Math.sqrt(successes * (1 - mean) + Z ** 2 / 4);
  return { mean, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export function getRatingTerms(library: Library, id: number): Row & Terms {
  const row = library.row<Row & { terms: string }>(
    'SELECT id, name, collection_id AS collectionId, created_at AS createdAt, terms FROM ratings WHERE id = ?',
    id,
  );
  if (!row) throw new PithError('not-found', `There is no rating ${id}`);
  const { terms, ...columns } = row;
  return { ...columns, ...JSON.parse(terms) };
}

export function getRating(library: Library, id: number): Rating {
  const { name, collectionId, createdAt, length, contenders } = getRatingTerms(library, id);
  const count = (choice: string | null): number =>
    library.value('SELECT count(*) FROM pairs WHERE rating_id = ? AND choice IS ?', id, choice)!;
  const votes = library.rows<Pick<Vote, 'left' | 'right' | 'choice'>>(
    `SELECT on_left AS "left", on_right AS "right", choice FROM pairs WHERE rating_id = ? AND ${VOTED}`,
    id,
  );
  const standings = contenders.map((contender, index): Standing => {
    const own = votes.filter(({ left, right }) => left === index || right === index);
    const ties = own.filter(({ choice }) => choice === 'tie').length;
    const wins = own.filter((vote) => vote.choice !== 'tie' && vote[vote.choice] === index).length;
    const winRate = own.length > 0 ? wilson(wins + ties / 2, own.length) : null;
    return { ...contender, wins, losses: own.length - wins - ties, ties, winRate };
  });
  const counts = { votes: votes.length, skipped: count('skipped'), remaining: count(null) };
  return { id, name, collectionId, createdAt, length, ...counts, standings };
}

export function listRatings(library: Library): Rating[] {
  return library
    .values<number>('SELECT id FROM ratings ORDER BY id DESC')
    .map((id) => getRating(library, id));
}

export function createRating(
  library: Library,
  { name, collectionId, documentIds }: Pick<Rating, 'name' | 'collectionId'> & { documentIds: number[] },
  terms: Terms,
): number {
  const { id } = library.run(
    'INSERT INTO ratings (name, collection_id, created_at, terms) VALUES (?, ?, ?, ?)',
    ...[name, collectionId, Date.now(), JSON.stringify(terms)],
  );
  const indexes = JSON.stringify([...terms.contenders.keys()]);
  library.run(
    `WITH contenders AS ${LIST},
       drawn AS MATERIALIZED (
         SELECT chosen.value AS document, a.value AS a, b.value AS b, random() AS place, random() < 0 AS flipped
         FROM ${LIST} AS chosen, contenders AS a, contenders AS b WHERE a.value < b.value)
     INSERT INTO pairs (rating_id, document_id, on_left, on_right)
     SELECT ?, document, iif(flipped, b, a), iif(flipped, a, b) FROM drawn ORDER BY place`,
    ...[indexes, JSON.stringify(documentIds), id],
  );
  return id;
}

export function deleteRating(library: Library, id: number): void {
  getRatingTerms(library, id);
  library.run('DELETE FROM ratings WHERE id = ?', id);
}

export function findOpenPair(library: Library, id: number): Pair | undefined {
  const row = library.row<Omit<Pair, 'sentences'> & { sentences: string | null }>(
    `SELECT id AS pairId, document_id AS documentId, on_left AS "left", on_right AS "right", sentences
     FROM pairs WHERE rating_id = ? AND choice IS NULL ORDER BY id LIMIT 1`,
    id,
  );
  return row && { ...row, sentences: JSON.parse(row.sentences ?? 'null') };
}

/** Without sentences, the pair is passed over. */
export function fillPair(library: Library, pairId: number, sentences: Pair['sentences']): void {
  library.run(
    'UPDATE pairs SET sentences = ?, choice = ? WHERE id = ? AND choice IS NULL AND sentences IS NULL',
    ...(sentences ? [JSON.stringify(sentences), null] : [null, 'skipped']),
    pairId,
  );
}

/** Returns the pair's rating. */
export function vote(library: Library, pairId: number, choice: Choice): number {
  // Times never repeat within a rating, so that the last vote can be told.
  const id = library.value<number>(
    `UPDATE pairs SET choice = ?, voted_at = max(?,
       (SELECT coalesce(max(voted_at), 0) + 1 FROM pairs AS other WHERE other.rating_id = pairs.rating_id AND ${VOTED}))
     WHERE id = ? AND sentences IS NOT NULL RETURNING rating_id`,
    ...[choice, Date.now(), pairId],
  );
  if (id === undefined) throw new PithError('not-found', `There is no pair ${pairId} to vote on`);
  return id;
}

/** A vote on a document that has been erased cannot be cast again, so it stays. */
export function undoVote(library: Library, id: number): void {
  library.run(
    `UPDATE pairs SET choice = NULL, voted_at = NULL WHERE id =
       (SELECT id FROM pairs WHERE rating_id = ? AND ${VOTED} AND document_id IS NOT NULL ORDER BY voted_at DESC)`,
    id,
  );
}

export function listVotes(library: Library, id: number): Vote[] {
  return library.rows(
    `SELECT pairs.document_id AS documentId, title, on_left AS "left", on_right AS "right", choice,
       voted_at AS votedAt
     FROM pairs LEFT JOIN texts USING (document_id) WHERE rating_id = ? AND ${VOTED} ORDER BY voted_at`,
    id,
  );
}
