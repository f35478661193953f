/** How the figures of a comparison are named, written and judged. */
import type { ComparisonRow } from '#shared/comparisons';
import type { Estimate, Rouge } from '#shared/evaluation';
import type { Length } from '#shared/summary';
import { count } from '../app/format';

export const ROUGE_NAMES: Record<keyof Rouge, string> = {
  rouge1: 'ROUGE-1',
  rouge2: 'ROUGE-2',
  rougeL: 'ROUGE-L',
};
export const ROUGE_KEYS = Object.keys(ROUGE_NAMES) as (keyof Rouge)[];

/** A bootstrap of fewer documents than this says nothing. */
export const FEWEST_DOCUMENTS = 5;

export const score = (value: number): string =>
  value
    .toFixed(1)
    .replace(/^-(0\.0)$/, '$1')
    .replace('-', '−');
export const signed = (value: number): string => (value >= 0.05 ? '+' : '') + score(value);
export const percent = (share: number): string =>
  `${(100 * share).toFixed(share > 0 && share < 0.01 ? 1 : 0)}%`;
export const pValue = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`);
export const duration = (ms: number): string =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${score(ms / 1000)} s`;
export const interval = ({ low, high }: Estimate, write = score): string => `${write(low)} to ${write(high)}`;
export const lengthText = ({ unit, value }: Length): string =>
  unit === 'percent' ? `${value}% of each document` : count(value, unit.slice(0, -1));

/** Whether an interval lies wholly above or below a mark. */
export type Side = 'above' | 'below' | 'level';

export const sideOf = ({ low, high }: Estimate, mark: number): Side =>
  low > mark ? 'above' : high < mark ? 'below' : 'level';

export const isLead = ({ settings }: ComparisonRow): boolean => settings.method === 'lead';

export function sideOfLead({ evaluation }: ComparisonRow): Side {
  return evaluation && evaluation.documents >= FEWEST_DOCUMENTS ? sideOf(evaluation.againstLead, 0) : 'level';
}

export function verdict(row: ComparisonRow): string {
  if (!row.evaluation || isLead(row)) return '';
  if (row.failed === row.evaluation.documents) return 'Failed';
  if (row.evaluation.documents < FEWEST_DOCUMENTS) return 'Too few to tell';
  return { above: 'Beats Lead', below: 'Loses to Lead', level: 'No clear difference' }[sideOfLead(row)];
}
