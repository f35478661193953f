/** A seeded generator whose whole state is one 32-bit integer, so a checkpoint can hold it. */
export interface Random {
  state: number;
  /** Uniform in [0, 1). */
  next(): number;
}

/** A Weyl sequence through MurmurHash3's finalizer. Several seeds name one independent stream. */
export function createRandom(...seeds: number[]): Random {
  return {
    state: seeds.reduce((state, seed) => mix(state + mix(seed) + 1), 0),
    next() {
      this.state = (this.state + 0x9e3779b9) | 0;
      return (mix(this.state) >>> 0) / 2 ** 32;
    },
  };
}

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random.next() * limit);
}

export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = randomBelow(random, i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
