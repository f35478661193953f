/**
 * Rebuilds src-main/methods/selection/weights.json from the training splits: `npm run tune -- DATA_FOLDER [CACHE_FILE]`.
 * Feature weights maximize the likelihood of the references' words; the other four are searched on ROUGE.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { bigrams, overlapF1, rougeWords } from '../../src-main/evaluation/rouge';
import { mean } from '../../src-main/evaluation/intervals';
import { rankByPhrases } from '../../src-main/methods/noun-phrase/summarize';
import { createCoverage, termShares, weigh } from '../../src-main/methods/selection/coverage';
import { findFeatures } from '../../src-main/methods/selection/features';
import { readLayout } from '../../src-main/methods/selection/layout';
import { fillLength } from '../../src-main/methods/selection/length';
import { loadReader } from '../../src-main/methods/semantic-units/reader';
import { weighUnits } from '../../src-main/methods/semantic-units/weigh';
import { createCorpus, termsOf } from '../../src-main/text/corpus';
import { analyze } from '../../src-main/text/document';
import { indexTerms } from '../../src-main/text/terms';
import { DEFAULT_SETTINGS } from '../../src-shared/summary';
import { corpusOf, readSplit } from './corpora';

const [folder, cache] = process.argv.slice(2);
const WEIGHTS_FILE = 'src-main/methods/selection/weights.json';

const SETS = [
  { kind: 'news', corpus: 'cnndm', field: 'text', count: 700, words: 55 },
  { kind: 'news', corpus: 'cnn-cased', field: 'text', count: 900, words: 50 },
  { kind: 'news', corpus: 'ru-rt', field: 'text', count: 500, words: 64 },
  { kind: 'news', corpus: 'ja-wikinews', field: 'text', count: 400, words: 12 },
  { kind: 'paper', corpus: 'pmc', field: 'body', count: 160, words: 270 },
  { kind: 'paper', corpus: 'elife', field: 'body', count: 130, words: 150 },
  { kind: 'paper', corpus: 'elife', field: 'text', count: 200, words: 150 },
  { kind: 'transcript', corpus: 'qmsum', field: 'text', count: 100, words: 110 },
];

const byPhrases = async (document, corpus) =>
  (await rankByPhrases(document, { settings: DEFAULT_SETTINGS, corpus })).content;
const byUnits = async (document) => (await weighUnits(document, await loadReader())).content;

async function prepare(set, contents, contentOf) {
  const rows = readSplit(folder, set.corpus, 'train', set.field).slice(0, set.count);
  const corpus = corpusOf(rows);
  const examples = [];
  for (const [i, { text, reference }] of rows.entries()) {
    const { sentences, language } = await analyze(text);
    const document = { text, language, sentences };
    const content = (contents[`${contentOf.name} ${set.corpus} ${set.field} ${i}`] ??= await contentOf(
      await analyze(text),
      corpus,
    ));
    const places = readLayout(document);
    const index = indexTerms(document);
    const used = new Float64Array(index.terms.length);
    for (const term of termsOf(reference, language)) if (index.ids.has(term)) used[index.ids.get(term)]++;
    // Some are tuned as lone files, which have no corpus to tell common words from rare ones.
    const features = findFeatures(document, content, {
      places,
      corpus: i % 8 === 0 ? createCorpus() : corpus,
      words: set.words,
    });
    if (used.some(Boolean))
      examples.push({
        document,
        places,
        index,
        features,
        used,
        reference: rougeWords(reference),
        words: set.words,
      });
  }
  return examples;
}

/** Adds the gradient of one example's mean log-likelihood. */
function addGradient({ features, index, used }, weights, gradient) {
  const ofSentence = weigh(features.sentences, index.sentences.length, weights);
  const ofTerm = weigh(features.terms, index.terms.length, weights);
  const shares = termShares(index.sentences, ofSentence, ofTerm);
  const total = used.reduce((sum, count) => sum + count, 0);
  const byTerm = shares.map((share, id) => used[id] / total - share);
  const rates = new Float64Array(shares.length);
  index.sentences.forEach((words, i) => words.forEach((id) => (rates[id] += Math.exp(ofSentence[i]))));
  const bySentence = index.sentences.map(
    (words, i) => Math.exp(ofSentence[i]) * words.reduce((sum, id) => sum + byTerm[id] / rates[id], 0),
  );
  for (const [columns, slopes] of [
    [features.sentences, bySentence],
    [features.terms, byTerm],
  ]) {
    for (const [name, column] of Object.entries(columns)) {
      let sum = 0;
      for (let i = 0; i < slopes.length; i++) sum += slopes[i] * column[i];
      gradient[name] = (gradient[name] ?? 0) + sum;
    }
  }
}

/** A method's own signals always count for a sentence, even where plain counts explain as much. */
const LEAST_CONTENT = 0.05;

/** Adam, with as many examples from each set at each step, and a pull toward `start`. */
function fit(sets, { start = {}, pull = 0.0005, onlyNew = false } = {}) {
  const [steps, batch] = [onlyNew ? 150 : 700, 12];
  const [features, first, second] = [{ ...start }, {}, {}];
  for (let step = 1; step <= steps; step++) {
    const gradient = {};
    for (const set of sets)
      for (let i = 0; i < batch; i++)
        addGradient(set[(step * batch + i) % set.length], { features }, gradient);
    for (const name in gradient) {
      if (onlyNew && name in start) continue;
      const slope =
        gradient[name] / (batch * sets.length) - pull * ((features[name] ?? 0) - (start[name] ?? 0));
      first[name] = 0.9 * (first[name] ?? 0) + 0.1 * slope;
      second[name] = 0.99 * (second[name] ?? slope ** 2) + 0.01 * slope ** 2;
      features[name] =
        (features[name] ?? 0) + (0.04 * (1 - step / steps) * first[name]) / (Math.sqrt(second[name]) + 1e-8);
      if (name.startsWith('content.')) features[name] = Math.max(LEAST_CONTENT, features[name]);
    }
  }
  return Object.fromEntries(
    Object.entries(features)
      .map(([name, weight]) => [name, Number(weight.toFixed(2))])
      .sort(),
  );
}

/** Each set's mean ROUGE-1 and ROUGE-2. */
async function score(sets, weights) {
  const means = [];
  for (const set of sets) {
    const scores = [];
    for (const { document, places, features, reference, words } of set) {
      const picker = createCoverage(document, { places, features, weights }, { words });
      const sentences = await fillLength(document.sentences, picker, { unit: 'words', value: words });
      const summary = rougeWords(sentences.map(({ text }) => text).join(' '));
      scores.push([
        overlapF1(summary, reference),
        overlapF1(bigrams(summary), bigrams(reference)),
        summary.length,
      ]);
    }
    means.push([0, 1, 2].map((n) => mean(scores.map((pair) => pair[n]))));
  }
  return means;
}

const CHOICES = {
  // With less, ROUGE is about the same, but summaries end on stray short sentences.
  priorPower: [0.2, 0.35],
  lengthPower: [0.7, 0.85],
  reuse: [0.5, 1, 2],
};

async function search(sets, features, spread) {
  let best = { weights: { reuse: 1, lengthPower: 0.85, priorPower: 0.2, spread, features }, value: -1 };
  for (const [name, values] of Object.entries(CHOICES)) {
    for (const choice of values) {
      const weights = { ...best.weights, [name]: choice };
      const means = await score(sets, weights);
      const value = mean(means.map(([one, two]) => one + two / 2));
      if (value > best.value) best = { weights, value, means };
    }
  }
  console.log(
    { ...best.weights, features: undefined },
    best.means.map((set) => set.map((value) => value.toFixed(1)).join('/')),
  );
  return best.weights;
}

const contents = cache && existsSync(cache) ? deserialize(readFileSync(cache)) : {};
async function prepareAll(sets, contentOf) {
  const prepared = [];
  for (const set of sets) prepared.push(await prepare(set, contents, contentOf));
  if (cache) writeFileSync(cache, serialize(contents));
  return (kind) => prepared.filter((_, i) => kind === 'report' || sets[i].kind === kind);
}
const withPhrases = await prepareAll(SETS, byPhrases);
// The units' two weights are fitted last, on fewer documents, in the shipped model's language.
const english = SETS.filter(({ corpus }) => !/^(ru|ja)-/.test(corpus));
const withUnits = await prepareAll(
  english.map((set) => ({ ...set, count: set.count / 5 })),
  byUnits,
);

// Reports have no training split. They take the weights that suit all other kinds at once, and an even spread.
// Only news is known to open on its headline.
const general = { ...fit(withPhrases('report')), 'position.headline': 0 };
const tuned = { report: { reuse: 1, lengthPower: 0.85, priorPower: 0.2, spread: 0.3, features: general } };
for (const [kind, spread, options] of [
  ['news', 0, {}],
  ['paper', 0.05, {}],
  ['transcript', 0.1, { pull: 0.003 }],
]) {
  tuned[kind] = await search(
    withPhrases(kind),
    fit(withPhrases(kind), { start: general, ...options }),
    spread,
  );
}
for (const [kind, weights] of Object.entries(tuned))
  weights.features = fit(withUnits(kind), { start: weights.features, onlyNew: true });
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(tuned, null, 2)}\n`);
