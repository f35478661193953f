/** The decoder running free, one token at a time, with a key-value cache. */
import { countUnits } from '#shared/units';
import { HIDDEN } from '../../neural/layers';
import type { Random } from '../../neural/random';
import { floats, ints, type Values } from '../../neural/values';
import type { Reader } from './reader';
import { PADDING } from './rows';

/** Rows decoded side by side. A step's cost is mostly that of the call. */
export const ROWS = 4;

export interface Prompt {
  /** [units, width], no more than a row has. */
  units: Float32Array;
  /** Added to the cross-attention logits of each unit. */
  bias?: number[];
  /** The most tokens to write. */
  tokens: number;
}

export interface Written {
  tokens: number[];
  /** For each token, the unit that it attended to most. */
  focus: number[];
  /** Each unit's cross-attention, summed over all steps. */
  attention: Float64Array;
}

export type Sampler = (logits: Float32Array) => number;

/** Top-k sampling at temperature 1. With k = 1 it is greedy. */
export function topK(k: number, random: Random): Sampler {
  return (logits) => {
    const best: number[] = [];
    let least = -Infinity;
    for (let id = 0; id < logits.length; id++) {
      if (logits[id] <= least) continue;
      best.splice(best.findLastIndex((other) => logits[other] >= logits[id]) + 1, 0, id);
      if (best.length >= k) least = logits[best[(best.length = k) - 1]];
    }
    const odds = best.map((id) => Math.exp(logits[id] - logits[best[0]]));
    let draw = random.next() * odds.reduce((sum, odd) => sum + odd, 0);
    return best.find((_, i) => (draw -= odds[i]) < 0) ?? best[0];
  };
}

/** For at most `ROWS` prompts. A row stops at its length, or at the end marker. */
export async function generate(
  { model, tokenizer, length, programs }: Reader,
  prompts: Prompt[],
  sample: Sampler,
): Promise<Written[]> {
  const { width, heads, window, decoderLayers, vocabularySize } = model.shape;
  const [perRow, size] = [countUnits(length, window), width / heads];
  const [units, unitBias] = [floats([ROWS, perRow, width]), floats([ROWS, 1, 1, perRow])];
  prompts.forEach((prompt, row) => {
    units.data.set(prompt.units, row * perRow * width);
    unitBias.data.fill(PADDING, row * perRow + prompt.units.length / width, (row + 1) * perRow);
    unitBias.data.set(prompt.bias ?? [], row * perRow);
  });
  const [previous, place, emptyPast] = [ints([ROWS]), ints([1]), floats([length])];
  previous.data.fill(tokenizer.start);
  emptyPast.data.fill(HIDDEN, 0, length - 1);
  const caches = Array.from({ length: decoderLayers }, (_, layer) => [
    `${layer}.keys`,
    `${layer}.values`,
  ]).flat();
  const inputs: Values = {
    ...(await programs.memorize.run({ units })),
    ...Object.fromEntries(caches.map((name) => [`past${name}`, floats([ROWS, heads, length - 1, size])])),
    ...{ previous, place, emptyPast, unitBias },
  };

  const written = prompts.map(({ units }): Written => ({
    tokens: [],
    focus: [],
    attention: new Float64Array(units.length / width),
  }));
  let running = [...prompts.keys()];
  for (let step = 0; running.length > 0 && step < length; step++) {
    place.data[0] = step;
    const outputs = await programs.decodeStep.run(inputs);
    running = running.filter((row) => {
      const { tokens, focus, attention } = written[row];
      const token = sample(
        outputs.logits.data.subarray(row * vocabularySize, (row + 1) * vocabularySize) as Float32Array,
      );
      if (token === tokenizer.end) return false;
      const weights = outputs.attention.data.subarray(row * perRow, row * perRow + attention.length);
      weights.forEach((weight, unit) => (attention[unit] += weight));
      focus.push(weights.indexOf(Math.max(...weights)));
      return tokens.push((previous.data[row] = token)) < prompts[row].tokens;
    });
    for (const name of caches) {
      // Everything moves back one place; what that spills into each head's last place is then overwritten.
      const [cache, fresh] = [inputs[`past${name}`].data, outputs[`written${name}`].data];
      cache.copyWithin(0, size);
      for (let head = 0; head < ROWS * heads; head++)
        cache.set(fresh.subarray(head * size, (head + 1) * size), ((head + 1) * (length - 1) - 1) * size);
    }
    emptyPast.data[length - 2 - step] = 0;
  }
  return written;
}
