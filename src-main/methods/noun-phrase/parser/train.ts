import { PithError } from '#shared/errors';
import { drawNoise } from '../../../neural/dropout';
import { fit, type Run } from '../../../neural/fit';
import { writeModelFile } from '../../../neural/model-file';
import type { Optimizer } from '../../../neural/optimizer';
import type { Placed } from '../../../neural/packing';
import { initialize } from '../../../neural/parameters';
import { createRandom, shuffled, type Random } from '../../../neural/random';
import { floats, ints, type Values, type Weights } from '../../../neural/values';
import { identifyLanguage } from '../../../text/language';
import { scoreParses, type Accuracy, type TreebankSentence } from './conllu';
import { chooseFeatures, createEncoder, UNKNOWN } from './features';
import { parserLoss, parserPlan, type Vocabulary } from './network';
import { layOut, LONGEST_PIECE, packSentences, ROW_LENGTH } from './packing';
import { createParser, PARSER_FILE } from './parser';

const ROWS = 24;
const OPTIMIZER: Optimizer = { name: 'muon', clip: 1, weightDecay: 0.1 };
const LEARNING_RATE = 0.006;
const DROPOUT = 0.15;
/** Hiding whole words teaches the network to read the words that it has never met from their parts. */
const WORD_DROPOUT = 0.2;
const PART_DROPOUT = 0.1;

export interface ParserTraining extends Run {
  sentences: TreebankSentence[];
  /** Scored after each epoch, and never trained on. */
  heldOut: TreebankSentence[];
  /** Unset, it is identified from the treebank's words. */
  language?: string;
  out: string;
  epochs: number;
  seed: number;
}

export interface EpochReport extends Partial<Accuracy> {
  epoch: number;
  loss: number;
}

function learnVocabulary(sentences: TreebankSentence[]): Vocabulary {
  return {
    features: chooseFeatures(sentences.flatMap(({ forms }) => forms)),
    tags: [...new Set(sentences.flatMap(({ tags }) => tags))].sort(),
    labels: [...new Set(sentences.flatMap(({ labels }) => labels))].sort(),
  };
}

function batchMaker(
  sentences: TreebankSentence[],
  vocabulary: Vocabulary,
): (batch: Placed[], random: Random) => Values {
  const encode = createEncoder(vocabulary.features);
  const places = ROWS * ROW_LENGTH;
  return (batch, random) => {
    const hide = (id: number, f: number): number =>
      random.next() < (f === 0 ? WORD_DROPOUT : PART_DROPOUT) ? UNKNOWN : id;
    const inputs = layOut(batch, ROWS, (index) =>
      sentences[index].forms.map((form) => encode(form).map(hide)),
    );
    const [tags, heads, columns, labels] = [ints([places]), ints([places]), ints([places]), ints([places])];
    const shares = floats([places]);
    for (const { index, at } of batch) {
      const sentence = sentences[index];
      sentence.heads.forEach((head, i) => {
        heads.data[at + i] = at + (head < 0 ? i : head);
        columns.data[at + i] = heads.data[at + i] % ROW_LENGTH;
        tags.data[at + i] = vocabulary.tags.indexOf(sentence.tags[i]);
        labels.data[at + i] = vocabulary.labels.indexOf(sentence.labels[i]);
        shares.data[at + i] = 1 / places;
      });
    }
    return { ...inputs, tags, heads, columns, labels, shares, noise: drawNoise(places, random) };
  };
}

async function measure(
  vocabulary: Vocabulary,
  weights: Weights,
  heldOut: TreebankSentence[],
): Promise<Partial<Accuracy>> {
  if (heldOut.length === 0) return {};
  const parser = createParser(vocabulary, weights);
  const parses = await parser.parse(heldOut.map(({ forms }) => forms));
  await parser.release();
  return scoreParses(heldOut, parses);
}

/** Trains a tagger and parser, yielding a report after each epoch, and then writes it to `out`. */
export async function* trainParser(training: ParserTraining): AsyncGenerator<EpochReport> {
  const { heldOut, out, epochs, seed } = training;
  const sentences = training.sentences.filter(({ forms }) => forms.length <= LONGEST_PIECE);
  if (sentences.length === 0) {
    throw new PithError(
      'too-little-text',
      `The treebank has no sentence of ${LONGEST_PIECE} words or fewer.`,
    );
  }
  const lengths = sentences.map(({ forms }) => forms.length);
  const vocabulary = learnVocabulary(sentences);
  const makeBatch = batchMaker(sentences, vocabulary);
  const weights = yield* fit({
    ...training,
    weights: initialize(parserPlan(vocabulary), createRandom(seed)),
    objective: (weights, batch) => parserLoss(weights, batch, DROPOUT),
    optimizer: OPTIMIZER,
    learningRate: LEARNING_RATE,
    rounds: epochs,
    identity: [sentences, epochs, seed],
    batchesOf(epoch) {
      const random = createRandom(seed, epoch);
      const batches = shuffled(packSentences(lengths, shuffled([...lengths.keys()], random), ROWS), random);
      return batches.map((batch) => () => makeBatch(batch, random));
    },
    report: async (epoch, loss, weights) => ({
      epoch,
      loss,
      ...(await measure(vocabulary, weights, heldOut)),
    }),
  });
  const language = training.language ?? identifyLanguage(sentences.flatMap(({ forms }) => forms).join(' '));
  const details = { language, vocabulary, training: { sentences: sentences.length, epochs, seed } };
  await writeModelFile(out, PARSER_FILE, { details, weights });
}
