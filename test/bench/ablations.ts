/**
 * The Semantic Units paper's ablations at a small scale, through the same sweeps that the Training view starts.
 * It uses one thread. Everything is kept in a library in WORK, so running it again goes on where it was stopped.
 *
 *   npm run build:node
 *   npx tsx test/bench/ablations.ts WORK TRAIN.jsonl.gz VALIDATION.jsonl.gz [OTHER.jsonl.gz…]
 *
 * The other corpora are for transfer. Flags: --steps N, --documents N (to score), --words N, --seed N, --only NAME.
 */
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { PRESETS } from '#shared/presets';
import { isUnderWay } from '#shared/runs';
import { DEFAULT_SETTINGS } from '#shared/summary';
import { ABLATIONS, expandDecoding, expandSweep } from '#shared/sweeps';
import { readTextFile } from '../../src-main/formats/read';
import { connect } from '../support/engine';

const DEFAULTS = { steps: '600', documents: '100', words: '55', seed: '1', only: '' };
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, value]) => [name, { type: 'string', default: value }]),
  ),
});
const [work, training, validation, ...others] = positionals;
if (!validation) throw new Error('Give a folder to work in, a training corpus and a validation corpus');
const [steps, documents, words, seed] = [flags.steps, flags.documents, flags.words, flags.seed].map(Number);

/** The quick preset at half its width, with one encoder layer, on shorter examples, and without shortening, as in the paper. */
const { quick } = PRESETS;
const TOKENS_PER_STEP = 1024;
const phaseOf = (phase, share, inputLength) => ({
  ...phase,
  length: { unit: 'steps', value: Math.ceil(share * steps) },
  inputLength,
  batchSize: TOKENS_PER_STEP / inputLength,
  shortenRate: 0,
  learningRate: 0.01,
});
const model = { ...quick.model, width: 64, feedForward: 128, encoderLayers: 1, vocabularySize: 1500 };
const schedule = {
  ...quick,
  name: 'ablation',
  model,
  checkpointEvery: steps,
  phases: [phaseOf(quick.phases[0], 0.5, 32), phaseOf(quick.phases.at(-1), 0.5, 64)],
};

process.env.PITH_TRAINING_THREADS = '1';
mkdirSync(work, { recursive: true });
const { call, run, until, close } = connect(join(work, 'library'), { workers: 1 });
const names = new Map();

async function collectionOf(path, rows = Infinity) {
  const name = `${basename(dirname(path))}/${basename(path)}${rows < Infinity ? `, first ${rows}` : ''}`;
  const { collections } = await call('listCollections', {});
  const { id } =
    collections.find((other) => other.name === name) ?? (await call('createCollection', { name }));
  if (rows < Infinity) {
    const lines = (await readTextFile(path)).split('\n').slice(0, rows);
    writeFileSync((path = join(work, 'scored.jsonl')), lines.join('\n'));
  }
  await run('importPaths', { paths: [path], collectionId: id });
  names.set(id, name);
  return id;
}

/** Equal work has an equal name, so it is done once, also across sweeps and restarts. */
const keyOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

async function train(setup) {
  const name = keyOf(setup);
  const find = async () => (await call('listRuns', {})).find((other) => other.name === name);
  if (!(await find())) await call('startRun', { setup, name });
  await until(async () => !isUnderWay(await find()));
  return find();
}

async function score(settings) {
  const request = { collectionId: scored, length: { unit: 'words', value: words } };
  const label = keyOf([settings, request]);
  const find = async () => (await call('listComparisons', {})).find(({ rows }) => rows[0].label === label);
  if (!(await find())) await call('startComparison', { ...request, contenders: [{ label, settings }] });
  await until(async () => (await find()).state === 'done');
  return (await find()).rows[0].evaluation;
}

const line = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const rougeOf = ({ rouge1, rouge2, rougeL }) =>
  [rouge1, rouge2, rougeL].map((value) => value.toFixed(1)).join(' / ');
const cellsOf = (evaluation) => [
  rougeOf(evaluation),
  evaluation.intervals.rouge1.map((end) => end.toFixed(1)).join('–'),
  evaluation.words.toFixed(0),
];

async function measure(setup, decoding = { vary: 'decoding', field: 'rounds', values: [2] }, index = 0) {
  const { id, model, failure, step } = await train(setup);
  if (failure) return [failure.code.replaceAll('-', ' '), '', '', ''];
  const { values } = await call('getMetrics', { id, after: step - 1 });
  const evaluation = await score(expandDecoding(model, decoding)[index].settings);
  return [...cellsOf(evaluation), `${(100 * values.accuracy[0]).toFixed(0)}%`];
}

const corpora = [];
for (const path of [training, ...others]) corpora.push(await collectionOf(path));
const scored = await collectionOf(validation, documents);
const base = { kind: 'semantic-units', seed, device: 'cpu', collectionIds: [corpora[0]], schedule };

const { plan } = await train(base);
console.log(
  `${plan.parameters.toLocaleString('en')} parameters, ${plan.phaseEnds.at(-1)} steps of ${TOKENS_PER_STEP} tokens,`,
  `seed ${seed}, trained on ${names.get(corpora[0])} (${plan.documents.toLocaleString('en')} documents).`,
  `Scored in paper mode at ${words} words on ${names.get(scored)}.\n`,
);
line('Ablation', 'Value', 'ROUGE-1 / 2 / L', 'ROUGE-1, 95%', 'Words', 'Held-out accuracy', 'In the paper');
line(...Array(7).fill('---'));
for (const method of ['lead', 'random'])
  line('Baseline', method, ...cellsOf(await score({ ...DEFAULT_SETTINGS, method })), '', '');
for (const { name, sweep, paper } of ABLATIONS) {
  if (!name.toLowerCase().includes(flags.only.toLowerCase())) continue;
  const variants =
    sweep.vary === 'decoding'
      ? expandDecoding(undefined, sweep).map(({ label }) => ({ label, setup: base, decoding: sweep }))
      : expandSweep(base, sweep.vary === 'collection' ? { ...sweep, values: corpora } : sweep, (id) =>
          names.get(id),
        );
  for (const [i, { label, setup, decoding }] of variants.entries()) {
    const published = paper[i] ? `${paper[i].label}: ${rougeOf(paper[i])}` : '';
    line(name, label, ...(await measure(setup, decoding, decoding && i)), published);
  }
}
await close();
