import { PithError } from '#shared/errors';
import { readModelFile, type FileKind } from '../../../neural/model-file';
import type { Placed } from '../../../neural/packing';
import { fitsPlan } from '../../../neural/parameters';
import { compile, ONE_CORE } from '../../../neural/program';
import { ints, nest, type Weights } from '../../../neural/values';
import { loadOnce, shippedModel } from '../../models';
import type { Parse } from './conllu';
import { createEncoder } from './features';
import { parserPlan, predictArcs, predictLabels, type Vocabulary } from './network';
import { layOut, LONGEST_PIECE, packSentences, ROW_LENGTH } from './packing';
import { bestOf, decodeTree } from './tree';

export const PARSER_FILE: FileKind = { name: 'parser', version: 1 };

/** Few enough that a short document wastes little, and that the activations stay in the processor's cache. */
const ROWS = 5;

export interface Parser {
  /** Tags and parses sentences from their word forms alone. */
  parse(sentences: string[][]): Promise<Parse[]>;
  release(): Promise<void>;
}

/** Cuts a sentence that is too long for a row, after punctuation where there is some. */
function cutToPieces(forms: string[]): string[][] {
  const pieces: string[][] = [];
  let start = 0;
  while (forms.length - start > LONGEST_PIECE) {
    const window = forms.slice(start, start + LONGEST_PIECE);
    const pause = [/^[;:.]$/, /^,$/]
      .map((mark) => window.findLastIndex((form) => mark.test(form)))
      .find((at) => at > LONGEST_PIECE / 3);
    pieces.push(window.slice(0, (pause ?? LONGEST_PIECE) + 1));
    start += pieces[pieces.length - 1].length;
  }
  return [...pieces, forms.slice(start)];
}

/** The pieces of one sentence as one tree: later roots hang from the first. */
function joinPieces([whole, ...rest]: Parse[]): Parse {
  const root = whole.heads.indexOf(-1);
  for (const { tags, heads, labels } of rest) {
    const offset = whole.heads.length;
    whole.tags.push(...tags);
    whole.heads.push(...heads.map((head) => (head < 0 ? root : head + offset)));
    whole.labels.push(...labels.map((label, i) => (heads[i] < 0 ? 'parataxis' : label)));
  }
  return whole;
}

export function createParser(vocabulary: Vocabulary, weights: Weights): Parser {
  const options = { runtime: ONE_CORE, constants: nest('weights', weights), quantize: true };
  const [arcProgram, labelProgram] = [compile(predictArcs, options), compile(predictLabels, options)];
  const encode = createEncoder(vocabulary.features);
  const rootLabel = vocabulary.labels.indexOf('root');

  const parseBatch = async (batch: Placed[], pieces: string[][], parses: Parse[]): Promise<void> => {
    const { tags, arcs, roles } = await arcProgram.run(
      layOut(batch, ROWS, (index) => pieces[index].map(encode)),
    );
    const headPlaces = ints([ROWS * ROW_LENGTH]);
    const trees = batch.map(({ index, at }) => {
      const scores = arcs.data as Float32Array;
      const offset = at * ROW_LENGTH + (at % ROW_LENGTH);
      const heads = decodeTree({ scores, offset, stride: ROW_LENGTH, length: pieces[index].length });
      heads.forEach((head, i) => (headPlaces.data[at + i] = at + (head < 0 ? i : head)));
      return heads;
    });
    const { labels } = await labelProgram.run({ roles, heads: headPlaces });
    const pick = (
      names: string[],
      logits: Float32Array | Int32Array,
      place: number,
      except?: number,
    ): string => names[bestOf(logits as Float32Array, place * names.length, names.length, except)];
    batch.forEach(({ index, at }, s) => {
      parses[index] = {
        heads: trees[s],
        tags: trees[s].map((_, i) => pick(vocabulary.tags, tags.data, at + i)),
        labels: trees[s].map((head, i) =>
          head < 0 ? 'root' : pick(vocabulary.labels, labels.data, at + i, rootLabel),
        ),
      };
    });
  };

  return {
    async parse(sentences) {
      const cut = sentences.map(cutToPieces);
      const pieces = cut.flat();
      const lengths = pieces.map((piece) => piece.length);
      const parses = pieces.map((): Parse => ({ tags: [], heads: [], labels: [] }));
      const longestFirst = [...pieces.keys()]
        .filter((i) => lengths[i] > 0)
        .sort((a, b) => lengths[b] - lengths[a]);
      for (const batch of packSentences(lengths, longestFirst, ROWS)) await parseBatch(batch, pieces, parses);
      let next = 0;
      return cut.map(({ length }) => joinPieces(parses.slice(next, (next += length))));
    },
    async release() {
      await arcProgram.release();
      await labelProgram.release();
    },
  };
}

export interface LoadedParser extends Parser {
  /** The language of its treebank. */
  language: string;
  /** Its file's name and fingerprint. */
  label: string;
}

export const loadParser = loadOnce(
  async (path: string = shippedModel('parser-en')): Promise<LoadedParser> => {
    const { details, weights, label } = await readModelFile(path, PARSER_FILE);
    const { vocabulary, language } = details as { vocabulary: Vocabulary; language: string };
    if (!fitsPlan(weights, parserPlan(vocabulary))) {
      throw new PithError('invalid-model', `${path}: its weights do not have the parser's shapes.`);
    }
    return { ...createParser(vocabulary, weights), language, label };
  },
);
