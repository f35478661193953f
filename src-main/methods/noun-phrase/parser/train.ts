import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { PithError } from '#shared/errors';
import { drawNoise } from '../../../neural/dropout';
import { readModelFile, writeModelFile, type FileKind } from '../../../neural/model-file';
import { initialState, type Optimizer } from '../../../neural/optimizer';
import { initialize } from '../../../neural/parameters';
import type { Runtime } from '../../../neural/program';
import { createRandom, shuffled, type Random } from '../../../neural/random';
import { createTrainer } from '../../../neural/trainer';
import { floats, ints, within, type Values, type Weights } from '../../../neural/values';
import { scoreParses, type Accuracy, type TreebankSentence } from './conllu';
import { chooseFeatures, createEncoder, UNKNOWN } from './features';
import { parserLoss, parserPlan, type Vocabulary } from './network';
import { layOut, LONGEST_PIECE, pack, ROW_LENGTH, type Placed } from './packing';
import { createParser, PARSER_FILE } from './parser';

const CHECKPOINT_FILE: FileKind = { name: 'parser checkpoint', version: 1 };

const ROWS = 16;
const OPTIMIZER: Optimizer = { name: 'muon', clip: 1, weightDecay: 0.1 };
const LEARNING_RATE = 0.006;
const WARM_UP = 0.03;
const DROPOUT = 0.2;
/** Hiding whole words teaches the network to read the words that it has never met from their parts. */
const WORD_DROPOUT = 0.2;
const PART_DROPOUT = 0.1;

export interface ParserTraining {
  sentences: TreebankSentence[];
  /** Scored after each epoch, and never trained on. */
  heldOut: TreebankSentence[];
  out: string;
  epochs: number;
  seed: number;
  /** Goes on from the checkpoint that is written beside `out` after each epoch. */
  resume: boolean;
  runtime: Runtime;
}

export interface EpochReport extends Partial<Accuracy> {
  epoch: number;
  loss: number;
}

interface Progress {
  /** A digest of the data and the settings, which must be the same to resume. */
  run: string;
  epoch: number;
  updates: number;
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

async function readCheckpoint(path: string, run: string): Promise<{ progress: Progress; state: Weights }> {
  const { details, weights } = await readModelFile(path, CHECKPOINT_FILE);
  if ((details as Progress).run !== run) {
    throw new PithError('invalid-model', `${path}: this checkpoint is from other treebanks, epochs or seed.`);
  }
  return { progress: details as Progress, state: weights };
}

/** Trains a tagger and parser, yielding a report after each epoch, and then writes it to `out`. */
export async function* trainParser(training: ParserTraining): AsyncGenerator<EpochReport> {
  const { heldOut, out, epochs, seed, runtime } = training;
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
  const checkpoint = `${out}.checkpoint`;
  const run = createHash('sha256')
    .update(JSON.stringify([sentences, epochs, seed]))
    .digest('hex');

  const start = training.resume
    ? await readCheckpoint(checkpoint, run)
    : {
        progress: { run, epoch: 0, updates: 0 },
        state: initialState(initialize(parserPlan(vocabulary), createRandom(seed)), OPTIMIZER),
      };
  const { progress } = start;
  let { state } = start;
  const trainer = createTrainer((weights, batch) => parserLoss(weights, batch, DROPOUT), OPTIMIZER, runtime);
  try {
    while (progress.epoch < epochs) {
      const random = createRandom(seed, progress.epoch);
      const batches = shuffled(pack(lengths, shuffled([...lengths.keys()], random), ROWS), random);
      let loss = 0;
      for (const [i, batch] of batches.entries()) {
        const done = (progress.epoch + (i + 0.5) / batches.length) / epochs;
        const learningRate = LEARNING_RATE * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP));
        const { metrics, gradients } = await trainer.step(state, makeBatch(batch, random));
        ({ state } = await trainer.update(state, gradients, {
          update: ++progress.updates,
          learningRate,
          batches: 1,
        }));
        loss += metrics.loss / batches.length;
      }
      if (!Number.isFinite(loss)) throw new PithError('diverged', 'Training diverged. Try another seed.');
      progress.epoch++;
      await writeModelFile(checkpoint, CHECKPOINT_FILE, { details: progress, weights: state });
      yield {
        epoch: progress.epoch,
        loss,
        ...(await measure(vocabulary, within('weights', state), heldOut)),
      };
    }
  } finally {
    await trainer.release();
  }
  const details = { vocabulary, training: { sentences: sentences.length, epochs, seed } };
  await writeModelFile(out, PARSER_FILE, { details, weights: within('weights', state) });
  await rm(checkpoint);
}
