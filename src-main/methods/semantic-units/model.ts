/** A Semantic Units model as one file: its weights, vocabulary, schedule and provenance. */
import { PithError } from '#shared/errors';
import type { CorpusSize, Schedule, Shape } from '#shared/schedule';
import { readModelFile, writeModelFile, type FileKind } from '../../neural/model-file';
import { fitsPlan } from '../../neural/parameters';
import type { Weights } from '../../neural/values';
import type { Vocabulary } from '../../text/subwords';
import { shippedModel } from '../models';
import { unitsPlan } from './network';
import type { CorpusFacts } from '../frozen-corpus';

export const MODEL_FILE: FileKind = { name: 'Semantic Units model', version: 1 };

export interface ModelDetails {
  /** Its `vocabularySize` is that of the table, also where a WordPiece file was given. */
  schedule: Schedule;
  vocabulary: Vocabulary;
  corpus: CorpusFacts;
  size: CorpusSize;
  seed: number;
  /** The last step that was trained. */
  step: number;
  /** The longest input that it has been trained on. */
  inputLength: number;
  /** Whether it has been taught to leave out low-weight units. */
  shortens: boolean;
  appVersion: string;
}

export interface Model extends ModelDetails {
  shape: Shape;
  weights: Weights;
  fingerprint: string;
  label: string;
}

export function writeModel(path: string, details: ModelDetails, weights: Weights): Promise<void> {
  return writeModelFile(path, MODEL_FILE, { details, weights });
}

export async function readModel(path = shippedModel('units-en')): Promise<Model> {
  const { details, ...file } = await readModelFile(path, MODEL_FILE);
  const shape = (details as Partial<ModelDetails>).schedule?.model;
  if (!shape?.window || !fitsPlan(file.weights, unitsPlan(shape))) {
    throw new PithError(
      'invalid-model',
      `${path}: its weights do not have the shapes that its schedule gives.`,
    );
  }
  return { ...(details as ModelDetails), shape, ...file };
}
