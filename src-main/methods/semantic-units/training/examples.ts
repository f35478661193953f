/** The batch of any step, as a pure function of the corpus, the schedule, the seed and the step. */
import {
  examplesPerEpoch,
  type CorpusSize,
  type Phase,
  type Position,
  type Schedule,
} from '#shared/schedule';
import { countUnits, drawMask } from '#shared/units';
import { drawNoise } from '../../../neural/dropout';
import { createRandom, shuffled, type Random } from '../../../neural/random';
import { floats, type Values } from '../../../neural/values';
import { analyze } from '../../../text/document';
import type { Tokenizer } from '../../../text/subwords';
import { asLine, layOutRows, unitsOf, type Row } from '../rows';
import type { FrozenCorpus, Passage } from '../../frozen-corpus';
import { shorteningRows } from './shortening';

export interface Source {
  corpus: FrozenCorpus;
  schedule: Schedule;
  tokenizer: Tokenizer;
  size: CorpusSize;
  seed: number;
}

const bytesIn = (passages: Passage[]): number =>
  passages.reduce((sum, { start, end }) => sum + end - start, 0);

/** Passages spread evenly over the training text, about `bytes` in all. */
export function sampleOf(corpus: FrozenCorpus, bytes: number): string[] {
  const every = Math.ceil(bytesIn(corpus.training) / bytes);
  return corpus.training.filter((_, i) => i % every === 0).map(({ start, end }) => corpus.read(start, end));
}

/** The number of tokens is estimated from a sample. */
export function measureCorpus(corpus: FrozenCorpus, tokenizer: Tokenizer): CorpusSize {
  const sample = sampleOf(corpus, 300_000).join('');
  return {
    documents: corpus.training.filter(({ opensDocument }) => opensDocument).length,
    tokens: Math.ceil(
      (bytesIn(corpus.training) * tokenizer.encode(sample).ids.length) / Buffer.byteLength(sample),
    ),
  };
}

/** Where `count` examples start, evenly spaced over the passages. Each may run to its passage's end. */
function spread(passages: Passage[], count: number, shift: number): Passage[] {
  const spacing = bytesIn(passages) / count;
  let [index, passed] = [0, 0];
  return Array.from({ length: count }, (_, i) => {
    const at = Math.floor((i + shift) * spacing);
    for (; at >= passed + passages[index].end - passages[index].start; index++)
      passed += passages[index].end - passages[index].start;
    const { start, end } = passages[index];
    // Near the end of a passage, an example starts earlier rather than run short.
    const from = Math.max(start, Math.min(start + at - passed, end - Math.ceil(spacing)));
    return { start: from, end, opensDocument: from === start };
  });
}

async function rowsAt(
  { corpus, schedule, tokenizer, size }: Source,
  starts: Passage[],
  phase: Phase,
  random: Random,
): Promise<Row[]> {
  const { inputLength, shortenRate } = phase;
  const enough = Math.ceil(((inputLength + 64) * 1.3 * corpus.training.at(-1)!.end) / size.tokens);
  const texts = starts.map(({ start, end }) => corpus.read(start, Math.min(end, start + enough)));
  const plainRow = (text: string, i: number): Row => {
    const from = starts[i].opensDocument ? 0 : Math.max(0, text.slice(0, 40).search(/\s/));
    const { ids } = tokenizer.encode(asLine(text.slice(from)), inputLength);
    return { tokens: [...ids, tokenizer.end].slice(0, inputLength) };
  };
  if (shortenRate === 0) return texts.map(plainRow);
  const documents = await Promise.all(texts.map((text) => analyze(text, corpus.language)));
  const rows = await shorteningRows(documents, { phase, window: schedule.model.window, tokenizer, random });
  return rows.map((row, i) => row ?? plainRow(texts[i], i));
}

/** Equation 1: a token that no visible unit covers weighs α, and any other 1 − α. */
function toBatch({ schedule, tokenizer }: Source, rows: Row[], phase: Phase, random: Random): Values {
  const { window } = schedule.model;
  const { inputLength: length, batchSize, maskRate, maskValue, lossWeight } = phase;
  const inputs = layOutRows(rows, { rows: batchSize, length, window }, tokenizer);
  const shares = floats([batchSize * length]);
  rows.forEach(({ tokens, targets = tokens, sources }, row) => {
    const mask = drawMask(tokens.length, window, maskRate, () => random.next());
    unitsOf(rows[row], window).forEach((unit, place) => {
      if (mask.units[unit]) inputs.unitBias.data[row * countUnits(length, window) + place] = -maskValue;
    });
    targets.forEach(
      (_, i) =>
        (shares.data[row * length + i] = mask.tokens[sources?.[i] ?? i] ? lossWeight : 1 - lossWeight),
    );
  });
  const total = shares.data.reduce((sum, share) => sum + share, 0) || 1;
  shares.data.forEach((share, i) => (shares.data[i] = share / total));
  return { ...inputs, shares, noise: drawNoise(batchSize * length, random) };
}

export interface Examples {
  training(position: Position): Promise<Values>;
  /** The same batches for every step of a phase, and for every seed. */
  heldOut(phase: Phase): Promise<Values[]>;
}

const HELD_OUT_TOKENS = 8192;

export function createExamples(source: Source): Examples {
  const { corpus, schedule, size, seed } = source;
  let current = { key: '', starts: [] as Passage[] };
  const startsOf = (index: number, epoch: number): Passage[] => {
    if (current.key !== `${index} ${epoch}`) {
      const random = createRandom(seed, index, epoch, 0);
      const starts =
        schedule.examples === 'opening'
          ? corpus.training.filter(({ opensDocument }) => opensDocument)
          : spread(corpus.training, examplesPerEpoch(schedule, schedule.phases[index], size), random.next());
      current = { key: `${index} ${epoch}`, starts: shuffled(starts, random) };
    }
    return current.starts;
  };
  const batchAt = async (starts: Passage[], phase: Phase, random: Random): Promise<Values> =>
    toBatch(source, await rowsAt(source, starts, phase, random), phase, random);

  return {
    training({ index, phase, before }) {
      const perEpoch = examplesPerEpoch(schedule, phase, size);
      const starts = Array.from({ length: phase.batchSize }, (_, row) => {
        const example = before * phase.batchSize + row;
        return startsOf(index, Math.floor(example / perEpoch))[example % perEpoch];
      });
      return batchAt(starts, phase, createRandom(seed, index, before, 1));
    },
    async heldOut(phase) {
      const { batchSize, inputLength } = phase;
      const count = Math.min(4, Math.ceil(HELD_OUT_TOKENS / (batchSize * inputLength)));
      const starts = spread(corpus.heldOut, count * batchSize, 0);
      const batches: Values[] = [];
      for (let i = 0; i < count; i++)
        batches.push(await batchAt(starts.slice(i * batchSize, (i + 1) * batchSize), phase, createRandom(i)));
      return batches;
    },
  };
}
