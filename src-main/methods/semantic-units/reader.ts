/** A loaded model, and the two ways in which it runs: with the right tokens given, or writing freely. */
import type { Device } from '#shared/summary';
import { countUnits } from '#shared/units';
import { compile, type Program } from '../../neural/program';
import { nest, type Tensors } from '../../neural/values';
import { createTokenizer, type Tokenizer } from '../../text/subwords';
import { inferenceRuntime, loadOnce } from '../models';
import { readModel, type Model } from './model';
import { decodeStep, memorize, read } from './network';
import { layOutRows, type Row } from './rows';
import { countSimilar } from './similar';

export interface Reader {
  model: Model;
  tokenizer: Tokenizer;
  /** The most tokens in a row. */
  length: number;
  programs: Record<'read' | 'memorize' | 'decodeStep' | 'countSimilar', Program>;
  release(): Promise<void>;
}

/** A row's `units` [units, width], the `attention` that each gets, and the decoder's `states` [targets, width]. */
export type Reading = Record<'units' | 'attention' | 'states', Float32Array>;

/** A model that has seen only short examples still reads a sentence at a time. */
const SHORTEST_ROW = 64;

export const loadReader = loadOnce(async (path?: string, device?: Device): Promise<Reader> => {
  const model = await readModel(path);
  const runtime = await inferenceRuntime(device);
  const options = { runtime, constants: nest('weights', model.weights) };
  const programOf = (network: typeof read): Program =>
    compile((inputs: Tensors) => network(model.shape, inputs), options);
  const programs = {
    read: programOf(read),
    memorize: programOf(memorize),
    decodeStep: programOf(decodeStep),
    countSimilar: compile(countSimilar, { runtime }),
  };
  return {
    model,
    tokenizer: createTokenizer(model.vocabulary),
    length: Math.max(SHORTEST_ROW, model.inputLength),
    programs,
    release: async () =>
      void (await Promise.all(Object.values(programs).map((program) => program.release()))),
  };
});

/** One row at a time: its activations stay in the processor's cache, and no document pays for empty rows. */
export async function readRow({ model, tokenizer, length, programs }: Reader, row: Row): Promise<Reading> {
  const { window, width } = model.shape;
  const { units, attention, states } = await programs.read.run(
    layOutRows([row], { rows: 1, length, window }, tokenizer),
  );
  const count = countUnits(row.tokens.length, window);
  return {
    units: units.data.subarray(0, count * width),
    attention: attention.data.subarray(0, count),
    states: states.data,
  } as Reading;
}
