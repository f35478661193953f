/** Which tokens make up each semantic unit, and which units a phase masks. */
import type { Shape } from './schedule';

export type Window = Shape['window'];

/** The last unit ends with the text, and a text shorter than the window is one unit. */
export function countUnits(tokens: number, { size, stride }: Window): number {
  return Math.max(0, Math.ceil((tokens - size) / stride)) + 1;
}

/** A unit's first token, and the one after its last. */
export function tokensOfUnit(unit: number, tokens: number, { size, stride }: Window): [number, number] {
  const end = Math.min(unit * stride + size, tokens);
  return [Math.max(0, end - size), end];
}

export interface Mask {
  units: boolean[];
  /** The tokens that no visible unit covers. */
  tokens: boolean[];
}

/**
 * Section 3.2.1: masks random units, each with all the units that share a token with it, until `rate` of the
 * tokens are uncovered. The last one is taken or left by chance, so that the rate holds on average at any length.
 */
export function drawMask(tokens: number, window: Window, rate: number, random: () => number): Mask {
  const spans = Array.from({ length: countUnits(tokens, window) }, (_, unit) =>
    tokensOfUnit(unit, tokens, window),
  );
  const cover = new Int32Array(tokens);
  for (const [start, end] of spans) for (let token = start; token < end; token++) cover[token]++;

  const units = spans.map(() => false);
  let masked = 0;
  const setMasked = (unit: number, on: boolean): void => {
    units[unit] = on;
    for (let token = spans[unit][0]; token < spans[unit][1]; token++) {
      if (on ? --cover[token] === 0 : cover[token]++ === 0) masked += on ? 1 : -1;
    }
  };
  const target = rate * tokens;
  while (masked < target) {
    const before = masked;
    const [start, end] = spans[Math.floor(random() * spans.length)];
    const sharing = [...spans.keys()].filter(
      (unit) => !units[unit] && spans[unit][0] < end && spans[unit][1] > start,
    );
    for (const unit of sharing) setMasked(unit, true);
    if (masked > target && random() * (masked - before) > target - before) {
      for (const unit of sharing) setMasked(unit, false);
      break;
    }
  }
  return { units, tokens: Array.from(cover, (count) => count === 0) };
}
