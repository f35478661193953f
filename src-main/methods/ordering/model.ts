import * as tf from '@tensorflow/tfjs-core';
import { PithError } from '#shared/errors';
import type { Device } from '#shared/summary';
import { readModelFile, type FileKind } from '../../neural/model-file';
import { fitsPlan } from '../../neural/parameters';
import { compile, type Runtime } from '../../neural/program';
import { nest, within, type Weights } from '../../neural/values';
import { createTokenizer, type Vocabulary } from '../../text/subwords';
import { inferenceRuntime, loadOnce, shippedModel } from '../models';
import { orderPlan, relationLogits, RELATIONS, type BertShape } from './network';
import { encodePair, layOutPairs, packPairs, type Pair } from './pairs';

export const ORDER_FILE: FileKind = { name: 'orderBERT model', version: 1, compact: true };

export interface Bert {
  shape: BertShape;
  vocabulary: Vocabulary;
  /** The plan's, and the table `pieces`. */
  weights: Weights;
}

export interface OrderModel {
  /** For each pair, the probability that its second sentence comes next after its first. */
  follows(pairs: Pair[]): Promise<number[]>;
  release(): Promise<void>;
}

export function createOrderModel(
  { shape, vocabulary, weights: { pieces, ...weights } }: Bert,
  runtime: Runtime,
): OrderModel {
  const tokenizer = createTokenizer(vocabulary);
  const program = compile(
    (inputs) => ({ relations: tf.softmax(relationLogits(shape, within('weights', inputs), inputs)) }),
    {
      runtime,
      constants: nest('weights', weights),
      quantize: true,
    },
  );
  return {
    async follows(pairs) {
      const encoded = pairs.map((pair) => encodePair(pair, tokenizer));
      const probabilities: number[] = [];
      for (const batch of packPairs(encoded, 1)) {
        const { relations } = await program.run(layOutPairs(batch, encoded, 1, pieces));
        batch.forEach(({ index }, pair) => (probabilities[index] = relations.data[pair * RELATIONS.length]));
      }
      return probabilities;
    },
    release: program.release,
  };
}

export const loadOrderModel = loadOnce(
  async (
    path: string = shippedModel('order-en'),
    device?: Device,
  ): Promise<OrderModel & { language: string }> => {
    const { details, weights } = await readModelFile(path, ORDER_FILE);
    const { shape, vocabulary, language } = details as Bert & { language: string };
    if (!shape || !weights.pieces || !fitsPlan(weights, orderPlan(shape))) {
      throw new PithError('invalid-model', `${path}: its weights do not have orderBERT's shapes.`);
    }
    return { ...createOrderModel({ shape, vocabulary, weights }, await inferenceRuntime(device)), language };
  },
);
