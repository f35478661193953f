/** Section 3.2.1 of the noun-phrase paper: fine-tuning on consecutive, reversed and unrelated pairs. */
import { PithError } from '#shared/errors';
import { fit, type Run } from '../../neural/fit';
import { writeModelFile } from '../../neural/model-file';
import { ONE_CORE } from '../../neural/program';
import { createRandom, randomBelow, shuffled, type Random } from '../../neural/random';
import { floats, ints, type Values } from '../../neural/values';
import { analyze } from '../../text/document';
import { createTokenizer } from '../../text/subwords';
import type { FrozenCorpus, Passage } from '../frozen-corpus';
import { readLayout } from '../selection/layout';
import { readBertFolder } from './bert-folder';
import { createOrderModel, ORDER_FILE, type OrderModel } from './model';
import { orderLoss, RELATIONS, type Relation } from './network';
import { encodePair, layOutPairs, mostPairs, packPairs, type Pair } from './pairs';

const ROWS = 16;
const STEPS_PER_ROUND = 50;
const LEARNING_RATE = 1e-4;
const FOREIGN_SHARE = 0.05;
/** Without unrelated pairs from one document, any sentence that sounds like a sequel seems to come next. */
const DISTANT_SHARE = 0.25;
const PAIRS_PER_PASSAGE = 4;
const HELD_OUT_PAIRS = 400;

export interface OrderTraining extends Run {
  corpus: FrozenCorpus;
  /** The folder of a pretrained BERT. */
  base: string;
  out: string;
  steps: number;
  seed: number;
}

export interface OrderReport {
  step: number;
  loss: number;
  /** The share of held-out consecutive pairs that it puts in the right order. */
  accuracy: number;
}

/** Within paragraphs: across a break, order is hardly marked. Headings and fragments are in no pair. */
export async function consecutivePairs(text: string, language?: string): Promise<Pair[]> {
  const document = await analyze(text, language);
  const places = readLayout(document);
  return document.sentences.flatMap(({ text }, i): Pair[] =>
    !places[i].opensParagraph && !places[i - 1].weak && !places[i].weak
      ? [[document.sentences[i - 1].text, text]]
      : [],
  );
}

export async function pairAccuracy({ follows }: OrderModel, pairs: Pair[]): Promise<number> {
  const forward = await follows(pairs);
  const backward = await follows(pairs.map(([first, second]) => [second, first]));
  return forward.filter((odds, i) => odds > backward[i]).length / pairs.length;
}

/** Two consecutive sentences, and one that follows some other sentence of their passage. */
interface Drawn {
  pair: Pair;
  distant?: string;
}

async function drawPairs(
  corpus: FrozenCorpus,
  passages: Passage[],
  count: number,
  random: Random,
): Promise<Drawn[]> {
  const drawn: Drawn[] = [];
  for (let tries = 0; drawn.length < count && tries < 2 * count; tries++) {
    const { start, end } = passages[randomBelow(random, passages.length)];
    const pairs = shuffled(await consecutivePairs(corpus.read(start, end), corpus.language), random);
    for (const pair of pairs.slice(0, PAIRS_PER_PASSAGE))
      drawn.push({ pair, distant: pairs.findLast(([, second]) => !pair.includes(second))?.[1] });
  }
  if (drawn.length < count)
    throw new PithError('too-little-text', 'The corpus has too few whole sentences that follow one another.');
  return shuffled(drawn, random);
}

function drawExample(
  { pair, distant }: Drawn,
  foreign: string,
  random: Random,
): { pair: Pair; relation: Relation } {
  const draw = random.next();
  if (draw < FOREIGN_SHARE + DISTANT_SHARE)
    return { pair: [pair[0], (draw >= FOREIGN_SHARE && distant) || foreign], relation: 'unrelated' };
  return random.next() < 0.5
    ? { pair, relation: 'next' }
    : { pair: [pair[1], pair[0]], relation: 'previous' };
}

/** Yields a report every 50 steps, and then writes the model to `out`. */
export async function* trainOrder(training: OrderTraining): AsyncGenerator<OrderReport> {
  const { corpus, base, out, steps, seed } = training;
  const bert = await readBertFolder(base, createRandom(seed));
  const { shape, vocabulary } = bert;
  const { pieces, ...start } = bert.weights;
  const tokenizer = createTokenizer(vocabulary);
  const heldOut = await drawPairs(
    corpus,
    corpus.heldOut,
    Math.min(HELD_OUT_PAIRS, 8 * steps),
    createRandom(),
  );

  const batchesOf = async (round: number): Promise<(() => Values)[]> => {
    const random = createRandom(seed, round);
    const count = Math.min(STEPS_PER_ROUND, steps - round * STEPS_PER_ROUND);
    const pairs = await drawPairs(corpus, corpus.training, (count * mostPairs(ROWS) * 5) / 8, random);
    const examples = pairs.map((drawn, i) =>
      drawExample(drawn, pairs[(i + 1) % pairs.length].pair[1], random),
    );
    const encoded = examples.map(({ pair }) => encodePair(pair, tokenizer));
    return packPairs(encoded, ROWS)
      .slice(0, count)
      .map((batch) => () => {
        const [labels, shares] = [ints([mostPairs(ROWS)]), floats([mostPairs(ROWS)])];
        labels.data.set(batch.map(({ index }) => RELATIONS.indexOf(examples[index].relation)));
        shares.data.fill(1 / batch.length, 0, batch.length);
        return { ...layOutPairs(batch, encoded, ROWS, pieces), relations: labels, shares };
      });
  };

  const weights = yield* fit({
    ...training,
    weights: start,
    objective: (weights, batch) => orderLoss(shape, weights, batch),
    optimizer: { name: 'adam', clip: 1, weightDecay: 0 },
    learningRate: LEARNING_RATE * Math.min(1, (384 / shape.width) ** 2),
    rounds: Math.ceil(steps / STEPS_PER_ROUND),
    identity: [corpus.fingerprint, shape, steps, seed],
    batchesOf,
    async report(round, loss, weights) {
      const model = createOrderModel({ ...bert, weights: { ...weights, pieces } }, ONE_CORE);
      const accuracy = await pairAccuracy(
        model,
        heldOut.map(({ pair }) => pair),
      ).finally(model.release);
      return { step: Math.min(steps, round * STEPS_PER_ROUND), loss, accuracy };
    },
  });
  const { language, documents, words, fingerprint } = corpus;
  const details = { language, shape, vocabulary, training: { documents, words, fingerprint, steps, seed } };
  await writeModelFile(out, ORDER_FILE, { details, weights: { pieces, ...weights } });
}
