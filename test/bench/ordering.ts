/** Prints orderBERT's figures on validation splits: `npx tsx test/bench/ordering.ts DATA_FOLDER [MODEL]`. */
import { estimate } from '../../src-main/evaluation/intervals';
import { overlapF1, rougeWords } from '../../src-main/evaluation/rouge';
import { loadOrderModel } from '../../src-main/methods/ordering/model';
import { chain } from '../../src-main/methods/ordering/reorder';
import { consecutivePairs, pairAccuracy } from '../../src-main/methods/ordering/train';
import { summarize } from '../../src-main/methods/summarize';
import { createRandom, shuffled } from '../../src-main/neural/random';
import { analyze } from '../../src-main/text/document';
import { DEFAULT_SETTINGS } from '../../src-shared/summary';
import { corpusOf, readSplit } from './corpora';
import { printTable } from './tables';

const PAIRS = 1000;
const DOCUMENTS = 100;
const [folder, path] = process.argv.slice(2);
const model = await loadOrderModel(path);
const random = createRandom(1);
const textsOf = ({ sentences }) => sentences.map(({ text }) => text);
const neighbours = (texts) => texts.slice(1).map((text, i) => [texts[i], text]);

/** Kendall's τ between an order and the ranks in it. Ties count for neither side. */
function tau(ranks) {
  const signs = ranks.flatMap((rank, i) => ranks.slice(i + 1).map((later) => Math.sign(later - rank)));
  return signs.reduce((sum, sign) => sum + sign, 0) / (signs.length || 1);
}

function withInterval(values) {
  const { mean, low, high } = estimate(values);
  return `${mean.toFixed(2)} (${low.toFixed(2)}, ${high.toFixed(2)})`;
}

const accuracy = async (pairs) =>
  `${(100 * (await pairAccuracy(model, shuffled(pairs, random).slice(0, PAIRS)))).toFixed(1)}%`;

async function measure(name, field) {
  const rows = readSplit(folder, name, 'validation', field).slice(0, DOCUMENTS);
  const corpus = corpusOf(rows);
  const [within, any, ofAbstracts, unshuffled, bySource, byModel] = [[], [], [], [], [], []];
  for (const { text, reference } of rows) {
    const abstract = reference.split('\n');
    within.push(...(await consecutivePairs(text)));
    any.push(...neighbours(textsOf(await analyze(text))));
    ofAbstracts.push(...neighbours(abstract));

    // Algorithm 3 is given the first sentence, so that one is not scored.
    const places = [0, ...shuffled([...abstract.keys()].slice(1), random)];
    const order = await chain(
      places.map((place) => abstract[place]),
      model,
    );
    if (abstract.length > 2) unshuffled.push(tau(order.slice(1).map((index) => places[index])));

    const summary = textsOf(await summarize(text, DEFAULT_SETTINGS, corpus));
    const likest = summary.map((sentence) => {
      const overlaps = abstract.map((other) => overlapF1(rougeWords(sentence), rougeWords(other)));
      return overlaps.indexOf(Math.max(...overlaps));
    });
    bySource.push(tau(likest));
    byModel.push(tau((await chain(summary, model)).map((index) => likest[index])));
  }
  return [
    await accuracy(within),
    await accuracy(any),
    await accuracy(ofAbstracts),
    ...[unshuffled, bySource, byModel].map(withInterval),
  ];
}

const columns = {
  pmc: await measure('pmc', 'body'),
  elife: await measure('elife', 'body'),
  'cnn-cased': await measure('cnn-cased'),
};
printTable(
  ['Measure', ...Object.keys(columns)],
  [
    'Consecutive pairs within a paragraph',
    'Any consecutive pairs',
    'Consecutive pairs of the references',
    'τ on shuffled references',
    'τ of a summary against its reference: source order',
    'The same: orderBERT',
  ].map((name, i) => [name, ...Object.values(columns).map((cells) => cells[i])]),
);
