/**
 * Prints the quality tables of docs/benchmarks.md: `npm run quality -- DATA_FOLDER [options]`.
 * `--tail N` scores the last N documents of each training split, which tuning does not read, instead of validation.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { evaluate, referenceLength, scoreSummary } from '../../src-main/evaluation/evaluate';
import { compare, mean } from '../../src-main/evaluation/intervals';
import { oracle } from '../../src-main/evaluation/oracle';
import { summarize } from '../../src-main/methods/summarize';
import { DEFAULT_SETTINGS } from '../../src-shared/summary';
import { corpusOf, readSplit } from './corpora';
import { printTable } from './tables';

const text = { type: 'string' } as const;
const { positionals, values: options } = parseArgs({
  allowPositionals: true,
  options: { tail: text, sets: text, rows: text, model: text },
});
const [folder] = positionals;

/** Those of the first group make the average. Without `words`, the length is the references' mean. */
const GROUPS = [
  [
    { corpus: 'cnndm', words: 55 },
    { corpus: 'cnn-cased', words: 50 },
    { corpus: 'pmc', field: 'body', words: 270 },
    { corpus: 'elife', field: 'body', words: 150 },
    { corpus: 'scisummnet', words: 100 },
    { corpus: 'ru-rt', words: 64 },
  ],
  ['ectsum', 'qmsum', 'ru-ng', 'ar-easc', 'ja-wikinews', 'chinaxiv-zh'].map((corpus) => ({ corpus })),
];

const phrases = { method: 'noun-phrase' };
const units = { method: 'semantic-units' };
/** The shipped Semantic Units model is English, and slow enough on whole papers to be ablated on news alone. */
const NEWS = ['cnndm', 'cnn-cased'];
const ENGLISH = [...NEWS, 'pmc', 'elife', 'scisummnet', 'ectsum', 'qmsum'];
const ROWS = {
  random: { settings: { method: 'random' } },
  lead: { settings: { method: 'lead' } },
  textrank: { settings: { method: 'textrank' } },
  pacsum: { settings: { method: 'pacsum' } },
  lexrank: { settings: { method: 'lexrank' } },
  'noun-phrase --paper': { settings: { ...phrases, paper: true, order: 'source' } },
  'noun-phrase': { settings: phrases },
  'noun-phrase, no graph': { settings: phrases, without: ['content'] },
  'noun-phrase, no position': { settings: phrases, without: ['position'] },
  'noun-phrase, graph alone': { settings: phrases, without: ['position', 'centrality', 'wording'] },
  'selection, no signal': { settings: phrases, without: ['content', 'position', 'centrality', 'wording'] },
  'semantic-units --paper': { settings: { ...units, paper: true }, only: NEWS },
  'semantic-units': { settings: units, only: ENGLISH },
  'semantic-units, copied whole': { settings: units, without: ['shortening'], only: ENGLISH },
  'semantic-units, no units': { settings: units, without: ['content'], only: NEWS },
  'semantic-units, no position': { settings: units, without: ['position'], only: NEWS },
  'semantic-units, units alone': {
    settings: units,
    without: ['position', 'centrality', 'wording'],
    only: NEWS,
  },
  oracle: {},
};

const isChosen = (name, list) => !list || list.split(';').includes(name);
const split = options.tail ? 'train' : 'validation';

async function measure({ corpus: name, field, words }) {
  const documents = readSplit(folder, name, split, field).slice(-Number(options.tail ?? Infinity));
  const corpus = corpusOf(documents);
  const length = words
    ? { unit: 'words', value: words }
    : referenceLength(documents.map((row) => row.reference));
  const rows = Object.entries(ROWS).filter(
    ([row, { only }]) =>
      ['lead', 'lexrank'].includes(row) ||
      (isChosen(row, options.rows) && (options.model || only?.includes(name) !== false)),
  );
  const scores = Object.fromEntries(rows.map(([row]) => [row, []]));
  // Document by document, so that all rows share one parse and one reading of the units.
  for (const { text, reference } of documents) {
    let leading;
    for (const [row, { settings, without }] of rows) {
      const sentences = settings
        ? (
            await summarize(text, { ...DEFAULT_SETTINGS, ...settings, length }, corpus, {
              without,
              modelPath: options.model,
            })
          ).sentences
        : await oracle(text, reference, length);
      const chosen = sentences.map(({ start }) => start).join();
      if (row === 'lead') leading = chosen;
      scores[row].push({ ...scoreSummary(sentences, reference), unlikeLead: Number(chosen !== leading) });
    }
  }
  const results = Object.fromEntries(rows.map(([row]) => [row, evaluate(scores[row], scores.lead)]));
  const baseline = results.lead.rouge1 > results.lexrank.rouge1 ? 'lead' : 'lexrank';
  console.error(`${name}: ${documents.length} documents, ${length.value} words`);
  return { name, length, scores, results, baseline };
}

const fixed = (value, digits = 1) => value.toFixed(digits);
const signed = (value) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;
function gain({ scores }, row, against) {
  const [ours, theirs] = [row, against].map((name) => scores[name]?.map(({ rouge1 }) => rouge1));
  return ours && theirs && compare(ours, theirs);
}
const withInterval = (difference) =>
  difference ? `${signed(difference.mean)} (${signed(difference.low)}, ${signed(difference.high)})` : '';

for (const group of GROUPS) {
  const sets = [];
  for (const set of group) {
    if (isChosen(set.corpus, options.sets) && existsSync(join(folder, set.corpus, `${split}.jsonl.gz`)))
      sets.push(await measure(set));
  }
  const header = sets.map(({ name, length }) => `${name}, ${length.value}`);
  const tableOf = (title, cell) =>
    printTable(
      [title, ...header],
      Object.keys(ROWS).map((row) => [
        row,
        ...sets.map(({ results }) => (results[row] ? cell(results[row]) : '')),
      ]),
    );
  tableOf(
    'ROUGE-1/2/L (words)',
    ({ rouge1, rouge2, rougeL, words }) =>
      `${[rouge1, rouge2, rougeL].map((value) => fixed(value)).join('/')} (${fixed(words, 0)})`,
  );

  const share = (set, value) => (set.scores['semantic-units'] ? `${fixed(100 * value(set), 0)}%` : '');
  printTable(
    ['ROUGE-1 (95% interval)', ...header],
    [
      ['noun-phrase − best baseline', (set) => withInterval(gain(set, 'noun-phrase', set.baseline))],
      ['what the graph adds', (set) => withInterval(gain(set, 'noun-phrase', 'noun-phrase, no graph'))],
      ['semantic-units − lead', (set) => withInterval(gain(set, 'semantic-units', 'lead'))],
      ['what the units add', (set) => withInterval(gain(set, 'semantic-units', 'semantic-units, no units'))],
      [
        'what shortening adds',
        (set) => withInterval(gain(set, 'semantic-units', 'semantic-units, copied whole')),
      ],
      ['sentences shortened', (set) => share(set, ({ results }) => results['semantic-units'].generated)],
      [
        'selections unlike Lead’s',
        (set) => share(set, ({ scores }) => mean(scores['semantic-units'].map((score) => score.unlikeLead))),
      ],
    ].map(([row, cell]) => [row, ...sets.map(cell)]),
  );
}
