/** Rows of tokens, laid out as the network's inputs. */
import type { Span } from '#shared/summary';
import { countUnits, tokensOfUnit, type Window } from '#shared/units';
import { HIDDEN } from '../../neural/layers';
import { floats, ints, type Value } from '../../neural/values';
import type { Encoded, Tokenizer } from '../../text/subwords';

export interface Row {
  /** What the encoder reads. */
  tokens: number[];
  /** Which of those belong to low-weight units. */
  low?: boolean[];
  /** What the decoder is to write, if not the same. It is no longer than `tokens`. */
  targets?: number[];
  /** For each of those targets, its place among `tokens`. */
  sources?: number[];
  /** The units that reach the decoder, if not all. They take fresh places. */
  units?: number[];
}

/** Text as the model reads it: on one line, after a space, so that a word has the same pieces anywhere. */
export const asLine = (text: string): string => ` ${text.trim().replace(/\s+/g, ' ')}`;

/** A sentence's pieces, with the offsets in its own text at which they end. */
export function encodeSentence(text: string, tokenizer: Tokenizer): Encoded {
  // Other white space becomes spaces of the same length, and a run of them counts once.
  const line = ` ${text.replace(/\s/g, ' ')}`;
  const { ids, ends } = tokenizer.encode(line);
  const kept = [...ids.keys()].filter((i) => line[ends[i] - 1] !== ' ' || line[ends[i]] !== ' ');
  return { ids: kept.map((i) => ids[i]), ends: kept.map((i) => ends[i] - 1) };
}

/** Which of a sentence's pieces lie in one of the spans. A piece's leading space does not count. */
export function piecesIn({ ends }: Encoded, spans: Span[]): boolean[] {
  return ends.map((at) => spans.some(({ start, end }) => at > start && at <= end));
}

/** The row that reads all of `tokens`, and writes them without those that are `dropped`. */
export function shortenedRow(
  tokens: number[],
  low: boolean[],
  dropped: boolean[],
): Row & { targets: number[]; sources: number[] } {
  const sources = [...tokens.keys()].filter((i) => !dropped[i]);
  return { tokens, low, targets: sources.map((i) => tokens[i]), sources };
}

export function unitsOf({ tokens, units }: Row, window: Window): number[] {
  return units ?? Array.from({ length: countUnits(tokens.length, window) }, (_, unit) => unit);
}

export interface Layout {
  rows: number;
  length: number;
  window: Window;
}

/** Beyond any β, so that padding stays hidden even in a row whose every unit is masked. */
export const PADDING = 1e4 * HIDDEN;

type RowInputs = Record<'tokens' | 'previous' | 'targets', Value<Int32Array>> &
  Record<'padding' | 'low' | 'pooling' | 'unitBias' | 'present', Value<Float32Array>>;

/** There may be fewer rows, and shorter ones, than the layout has room for. */
export function layOutRows(given: Row[], { rows, length, window }: Layout, { start }: Tokenizer): RowInputs {
  const units = countUnits(length, window);
  const parts = window.aggregation === 'cat' ? 2 : 1;
  const inputs: RowInputs = {
    tokens: ints([rows, length]),
    previous: ints([rows, length]),
    targets: ints([rows * length]),
    padding: floats([rows, 1, 1, length]),
    low: floats([rows * length, 1]),
    pooling: floats([rows, units * parts, length]),
    unitBias: floats([rows, 1, 1, units]),
    present: floats([rows, 1, length]),
  };
  given.forEach((source, row) => {
    const { tokens, low, targets = tokens } = source;
    const at = row * length;
    inputs.tokens.data.set(tokens, at);
    inputs.padding.data.fill(HIDDEN, at + tokens.length, at + length);
    if (low) inputs.low.data.set(low.map(Number), at);
    inputs.targets.data.set(targets, at);
    inputs.previous.data.set([start, ...targets.slice(0, -1)], at);
    inputs.present.data.fill(1, at, at + targets.length);

    const kept = unitsOf(source, window);
    inputs.unitBias.data.fill(PADDING, row * units + kept.length, (row + 1) * units);
    const pooling = inputs.pooling.data;
    for (const [place, unit] of kept.entries()) {
      const [first, end] = tokensOfUnit(unit, tokens.length, window);
      const line = (row * units + place) * parts * length;
      if (window.aggregation === 'avg') pooling.fill(1 / (end - first), line + first, line + end);
      else {
        pooling[line + first] += 1;
        pooling[line + (parts - 1) * length + end - 1] += 1;
      }
    }
  });
  return inputs;
}
