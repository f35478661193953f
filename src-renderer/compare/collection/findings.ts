/** What a finished comparison shows, and what to beware of in it, in plain sentences. */
import type { Comparison, ComparisonRow } from '#shared/comparisons';
import { count, number } from '../../app/format';
import { isBaseline } from '../../reader/methods';
import { FEWEST_DOCUMENTS, isLead, score, sideOfLead, type Side } from '../figures';

/** With fewer documents than this, bootstrap intervals are too narrow. */
const ENOUGH_DOCUMENTS = 30;
/** Mean lengths within this share of each other are equal. */
const EQUAL_LENGTH = 0.05;
const MOST_NAMED = 3;

const LIST = new Intl.ListFormat('en');

const gain = ({ evaluation }: ComparisonRow): number => evaluation?.againstLead.mean ?? 0;

function listOf(rows: ComparisonRow[], write: (row: ComparisonRow) => string): string {
  const rest = rows.length - MOST_NAMED;
  return LIST.format(
    rest > 1 ? [...rows.slice(0, MOST_NAMED).map(write), `${rest} others`] : rows.map(write),
  );
}

/** Baselines are there to measure by, so they are named only where nothing else is compared. */
export function findings({ rows, total }: Comparison): { side: Side; text: string }[] {
  if (total < FEWEST_DOCUMENTS)
    return [{ side: 'level', text: 'There are too few documents to tell which is better.' }];
  const rivals = rows.filter((row) => !isLead(row) && row.failed < total).sort((a, b) => gain(b) - gain(a));
  const methods = rivals.filter(({ settings }) => !isBaseline(settings.method));
  return (['above', 'below', 'level'] as const).flatMap((side) => {
    const these = (methods.length > 0 ? methods : rivals).filter((row) => sideOfLead(row) === side);
    if (these.length === 0) return [];
    const one = these.length === 1;
    const names = listOf(these, ({ label }) => label);
    const gaps = [...new Set([these[0], these[these.length - 1]].map((row) => Math.abs(gain(row))))].sort(
      (a, b) => a - b,
    );
    const by = `by ${gaps.map(score).join(' to ')} ROUGE-1`;
    const text = {
      above: `${names} ${one ? 'beats' : 'beat'} Lead ${by}.`,
      below: `${names} ${one ? 'loses' : 'lose'} to Lead ${by}: the first sentences make a better summary.`,
      level: `${names} cannot be told apart from Lead on these documents.`,
    }[side];
    return [{ side, text }];
  });
}

export function cautions({ rows, total, length, leftOut }: Comparison): string[] {
  // Lead sets the length or, where it is not among them, the words that were asked for.
  const usual =
    rows.find(isLead)?.evaluation?.words ??
    (length.unit === 'words' ? length.value : (rows[0].evaluation?.words ?? 0));
  const unequal = rows.filter(
    ({ evaluation }) => usual && evaluation?.words && Math.abs(evaluation.words / usual - 1) > EQUAL_LENGTH,
  );
  const failing = rows.filter(({ failed }) => failed > 0);
  return [
    leftOut.trainedOn > 0 && `Left out: ${count(leftOut.trainedOn, 'document')} that a model was trained on.`,
    leftOut.unreferenced > 0 && `Left out: ${count(leftOut.unreferenced, 'document')} with no reference.`,
    total < ENOUGH_DOCUMENTS && `With only ${count(total, 'document')}, the intervals are unreliable.`,
    unequal.length > 0 &&
      `Lengths differ by more than 5%, which sways ROUGE: ${listOf(unequal, ({ label, evaluation }) => `${score(evaluation?.words ?? 0)} words for ${label}`)}, against ${score(usual)}.`,
    failing.length > 0 &&
      `Failures score zero: ${listOf(failing, ({ label, failed }) => `${number(failed)} for ${label}`)}. The worst documents give the reasons.`,
  ].filter((text) => text !== false);
}
