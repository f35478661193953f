/** The tables that export as CSV. Each begins with its header. */
import { METRICS } from '#shared/runs';
import type { Cell } from '../../formats/writers/csv';
import { getComparison, listScores } from '../../library/comparisons';
import type { Library } from '../../library/connection';
import { getFacts } from '../../library/documents';
import { listMetrics } from '../../library/metrics';
import { getRating, listVotes } from '../../library/ratings';
import { getRun } from '../../library/runs';
import type { Table } from './files';

interface Titled {
  title: string;
  rows: Cell[][];
}

function table<T>(title: string, items: T[], columns: Record<string, (item: T) => Cell>): Titled {
  const cells = Object.values(columns);
  return { title, rows: [Object.keys(columns), ...items.map((item) => cells.map((cell) => cell(item)))] };
}

/** Columns that hold the fields of the same names, in the part of an item that `partOf` gives. */
function fields<T, Name extends string>(
  names: Name[],
  partOf: (item: T) => Record<NoInfer<Name>, Cell> | null | false,
): Record<string, (item: T) => Cell> {
  return Object.fromEntries(names.map((name) => [name, (item: T) => (partOf(item) || undefined)?.[name]]));
}

const ROUGE = ['rouge1', 'rouge2', 'rougeL'] as const;

function metrics(library: Library, runIds: number[]): Titled {
  const runs = runIds.map((id) => getRun(library, id));
  const rows = runs.flatMap(({ id, name, plan }) =>
    listMetrics(library, id).map(([step, ...values]) => {
      const phase = (plan?.phaseEnds.findIndex((end) => step! <= end) ?? 0) + 1;
      return [id, name, step, phase, ...values];
    }),
  );
  const header = ['runId', 'run', 'step', 'phase', 'seconds', ...METRICS];
  return { title: runs.length === 1 ? `${runs[0].name} metrics` : 'Metrics', rows: [header, ...rows] };
}

async function entries(library: Library, request: Extract<Table, { kind: 'entries' }>): Promise<Titled> {
  const found = await (await import('./comparing')).compareDocument(library, request);
  const items = found.map((entry, i) => ({
    label: request.contenders[i].label,
    made: 'summary' in entry && entry,
    failure: 'failure' in entry ? entry.failure.message : null,
  }));
  type Item = (typeof items)[number];
  return table(`${getFacts(library, request.documentId).title} summaries`, items, {
    contender: ({ label }) => label,
    ...fields(['model', 'words'], ({ made }: Item) => made && made.summary),
    ...fields([...ROUGE], ({ made }: Item) => made && made.rouge),
    ...fields(
      ['coverage', 'redundancy', 'compression', 'novelty'],
      ({ made }: Item) => made && made.intrinsic,
    ),
    trainedOn: ({ made }) => (made ? (made.trainedOn ? 'yes' : 'no') : null),
    summary: ({ made }) => (made ? made.summary.sentences.map(({ text }) => text).join(' ') : null),
    failure: ({ failure }) => failure,
  });
}

function comparison(library: Library, id: number): Titled {
  const { name, rows } = getComparison(library, id);
  type Row = (typeof rows)[number];
  const intervals = ROUGE.flatMap((rouge) => [
    [rouge, ({ evaluation }: Row) => evaluation?.[rouge]],
    [`${rouge}Low`, ({ evaluation }: Row) => evaluation?.intervals[rouge][0]],
    [`${rouge}High`, ({ evaluation }: Row) => evaluation?.intervals[rouge][1]],
  ]);
  return table<Row>(`${name} comparison`, rows, {
    contender: ({ label }) => label,
    ...Object.fromEntries(intervals),
    againstLead: ({ evaluation }) => evaluation?.againstLead.mean,
    againstLeadLow: ({ evaluation }) => evaluation?.againstLead.low,
    againstLeadHigh: ({ evaluation }) => evaluation?.againstLead.high,
    p: ({ evaluation }) => evaluation?.againstLead.p,
    ...fields(['documents', 'words', 'generated'], ({ evaluation }: Row) => evaluation),
    ...fields(['milliseconds', 'failed'], (row: Row) => row),
    settings: ({ settings }) => JSON.stringify({ ...settings, length: undefined }),
  });
}

function scores(library: Library, id: number): Titled {
  const { name, rows } = getComparison(library, id);
  const items = rows.flatMap(({ label }, row) =>
    listScores(library, { id, row, offset: 0, limit: -1 }).map((score) => ({ ...score, contender: label })),
  );
  return table(`${name} scores`, items, {
    ...fields(
      ['contender', 'documentId', 'title', ...ROUGE, 'words', 'sentences', 'generated', 'lead'],
      (item: (typeof items)[number]) => item,
    ),
    failure: ({ failure }) => failure?.message,
  });
}

function standings(library: Library, id: number): Titled {
  const rating = getRating(library, id);
  return table(`${rating.name} standings`, rating.standings, {
    contender: ({ label }) => label,
    wins: ({ wins }) => wins,
    losses: ({ losses }) => losses,
    ties: ({ ties }) => ties,
    winRate: ({ winRate }) => winRate?.mean,
    low: ({ winRate }) => winRate?.low,
    high: ({ winRate }) => winRate?.high,
  });
}

function votes(library: Library, id: number): Titled {
  const { name, standings } = getRating(library, id);
  return table(`${name} votes`, listVotes(library, id), {
    documentId: ({ documentId }) => documentId,
    title: ({ title }) => title,
    left: ({ left }) => standings[left].label,
    right: ({ right }) => standings[right].label,
    choice: ({ choice }) => choice,
    votedAt: ({ votedAt }) => new Date(votedAt).toISOString(),
  });
}

export async function tabulate(library: Library, what: Table): Promise<Titled> {
  if (what.kind === 'entries') return entries(library, what);
  return library.read(() =>
    what.kind === 'metrics'
      ? metrics(library, what.runIds)
      : { comparison, scores, standings, votes }[what.kind](library, what.id),
  );
}
