/** Pith and its peers on the same work. The peers' start-up never counts. */
import { join } from 'node:path';
import { scoreSummary } from '../../src-main/evaluation/evaluate';
import { mean } from '../../src-main/evaluation/intervals';
import { summarize } from '../../src-main/methods/summarize';
import { analyze } from '../../src-main/text/document';
import { PRESETS } from '../../src-shared/presets';
import { DEFAULT_SETTINGS } from '../../src-shared/summary';
import { corpusOf, longDocument, readSplit, writeRows } from './corpora';
import { printTable } from './tables';
import { inSeconds, pithOn, runOn, secondsOf } from './timing';
import { timeTraining } from './training-speed';

const BART_ARTICLES = 20;

const peer = async (python, cores, script, ...args) =>
  JSON.parse(await runOn(cores, python, [`test/bench/python/${script}.py`, ...args]));
const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

export async function timeExtractive({ data, python, scratch }) {
  const papers = writeRows(
    join(scratch, 'papers.jsonl'),
    readSplit(data, 'pmc', 'validation', 'body').slice(0, 150),
  );
  const long = writeRows(join(scratch, 'long.jsonl'), [{ text: longDocument(data, 40_000) }]);
  const rows = [];
  for (const [work, path, peers] of [
    ['150 papers', papers, ['spacy', 'sumy']],
    ['40,000 words', long, ['sumy']],
  ]) {
    const ours = await secondsOf(() => pithOn(1, ['summarize', path, '--json']));
    for (const name of peers) {
      const theirs = await peer(python, 1, 'extractive', name, path);
      rows.push([work, inSeconds(ours), name, inSeconds(theirs), times(theirs / ours)]);
    }
  }
  printTable(['Noun-phrase method, one core', 'Pith', 'Peer', 'Its time', 'Ratio'], rows);
}

export async function timeTrainers({ python }) {
  const rows = [];
  // The paper's 64 steps to an update would take too long, so its update is timed sooner and counted once in 64.
  for (const [name, index, repeats, stepsPerUpdate] of [
    ['quick', 2, 60, 1],
    ['paper', 0, 1, 4],
  ]) {
    const { model, optimizer, phases } = PRESETS[name];
    const job = { model, optimizer, phase: phases[index], repeats, stepsPerUpdate };
    const rate = ({ step, update }) =>
      (job.phase.batchSize * job.phase.inputLength) / (step + update / optimizer.accumulation);
    const ours = rate(await timeTraining(job));
    const row = [name, ours.toFixed(0)];
    for (const compile of [false, true]) {
      const theirs = rate(await peer(python, 2, 'training', JSON.stringify({ ...job, compile })));
      row.push(`${theirs.toFixed(0)} (${times(ours / theirs)})`);
    }
    rows.push(row);
  }
  printTable(['Training tokens a second, two cores', 'Pith', 'PyTorch, eager', 'torch.compile'], rows);
}

export async function timeBart({ data, python, scratch }) {
  const [first, ...articles] = readSplit(data, 'cnn-cased', 'validation').slice(0, BART_ARTICLES + 1);
  const settings = { ...DEFAULT_SETTINGS, method: 'semantic-units', length: { unit: 'words', value: 50 } };
  const corpus = corpusOf(articles);
  await summarize(first.text, settings, corpus);
  const ours = [];
  for (const { text } of articles) {
    let sentences;
    const seconds = await secondsOf(async () => ({ sentences } = await summarize(text, settings, corpus)));
    ours.push({ sentences, seconds });
  }
  const theirs = await peer(python, 2, 'bart', writeRows(join(scratch, 'news.jsonl'), articles));
  for (const result of theirs) result.sentences = (await analyze(result.summary)).sentences;

  const secondsFor = (results) => mean(results.map(({ seconds }) => seconds));
  const row = (name, results) => {
    const scores = results.map(({ sentences }, i) => scoreSummary(sentences, articles[i].reference));
    const means = ['rouge1', 'rouge2', 'rougeL', 'words'].map((key) =>
      mean(scores.map((score) => score[key])).toFixed(1),
    );
    return [name, inSeconds(secondsFor(results)), times(secondsFor(theirs) / secondsFor(results)), ...means];
  };
  printTable(
    [
      `A news article, warm, mean of ${BART_ARTICLES}`,
      'Time',
      'Ratio',
      'ROUGE-1',
      'ROUGE-2',
      'ROUGE-L',
      'Words',
    ],
    [row('Semantic Units', ours), row('bart-large-cnn', theirs)],
  );
}
