/** The columns of a comparison's table. */
import type { Comparison, ComparisonRow } from '#shared/comparisons';
import type { Estimate, Evaluation } from '#shared/evaluation';
import { compareNames } from '#shared/library';
import { ROUGE_KEYS, ROUGE_NAMES } from '../figures';

export interface ScoredRow extends ComparisonRow {
  evaluation: Evaluation;
  /** Its place among the comparison's rows, however the table is sorted. */
  index: number;
}

export const COLUMN_NAMES = {
  label: 'Contender',
  ...ROUGE_NAMES,
  words: 'Words',
  time: 'Time',
  againstLead: 'ROUGE-1 against Lead',
};

export type Column = keyof typeof COLUMN_NAMES;

export interface Sort {
  by: Column;
  descending: boolean;
}

/** The columns that have intervals. */
export const ESTIMATES = ['againstLead', ...ROUGE_KEYS] as const;

export const scoredRows = ({ rows }: Comparison): ScoredRow[] =>
  rows.flatMap(({ evaluation, ...row }, index) => (evaluation ? { ...row, evaluation, index } : []));

export function estimateOf({ evaluation }: ScoredRow, key: (typeof ESTIMATES)[number]): Estimate {
  if (key === 'againstLead') return evaluation.againstLead;
  const [low, high] = evaluation.intervals[key];
  return { mean: evaluation[key], low, high };
}

function valueOf(row: ScoredRow, column: Exclude<Column, 'label'>): number {
  if (column === 'time') return row.milliseconds ?? 0;
  return column === 'words' ? row.evaluation.words : estimateOf(row, column).mean;
}

export function sortRows(rows: ScoredRow[], { by, descending }: Sort): ScoredRow[] {
  return rows.toSorted(
    (a, b) =>
      (descending ? -1 : 1) *
      (by === 'label' ? compareNames(a.label, b.label) : valueOf(a, by) - valueOf(b, by)),
  );
}
