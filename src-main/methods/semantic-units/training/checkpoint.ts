/** All that a run needs to go on exactly. Randomness and the place in the data follow from the seed and the step. */
import { readModelFile, writeModelFile, type FileKind } from '../../../neural/model-file';
import { fetchAll, type Held } from '../../../neural/resident';
import { nest, within } from '../../../neural/values';
import { writeModel, type ModelDetails } from '../model';

const CHECKPOINT_FILE: FileKind = { name: 'Semantic Units checkpoint', version: 1 };

export interface Checkpoint {
  details: ModelDetails;
  /** The weights and the optimizer's moments. */
  state: Held;
  updates: number;
  /** The summed gradients of the steps since the last update, and how many those are. */
  pending?: { gradients: Held; steps: number };
}

export async function writeCheckpoint(
  path: string,
  { details, state, updates, pending }: Checkpoint,
): Promise<void> {
  return writeModelFile(path, CHECKPOINT_FILE, {
    details: { details, updates, pendingSteps: pending?.steps ?? 0 },
    weights: await fetchAll({ ...nest('state', state), ...nest('pending', pending?.gradients ?? {}) }),
  });
}

export async function readCheckpoint(path: string): Promise<Checkpoint> {
  const file = await readModelFile(path, CHECKPOINT_FILE);
  const { details, updates, pendingSteps: steps } = file.details as Checkpoint & { pendingSteps: number };
  const pending = steps > 0 ? { gradients: within('pending', file.weights), steps } : undefined;
  return { details, updates, state: within('state', file.weights), pending };
}

export async function exportModel(path: string, { details, state }: Checkpoint): Promise<void> {
  return writeModel(path, details, await fetchAll(within('weights', state)));
}
