import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inChunks, lookAhead, mapInOrder } from './streams';

it('chunks, looks ahead and maps without losing, reordering or running far ahead', async () => {
  const lengths = fc.array(fc.nat(12), { maxLength: 30 });
  const property = fc.asyncProperty(lengths, fc.integer({ min: 1, max: 5 }), async (sizes, window) => {
    const texts = sizes.map((size, id) => ({ id, body: 'x'.repeat(size) }));
    const { items } = await lookAhead(inChunks(texts, 10), (seen) => seen.length >= 3);
    const results = [];
    let held = 0;
    async function work(chunk) {
      expect(++held).toBeLessThanOrEqual(window);
      for (let turns = chunk[0].body.length; turns > 0; turns--) await turn();
      return chunk;
    }
    for await (const chunk of mapInOrder(items, window, work)) {
      held--;
      if (chunk.length > 1) expect(chunk.map(({ body }) => body).join('').length).toBeLessThanOrEqual(10);
      results.push(...chunk);
    }
    expect(results).toEqual(texts);
  });
  await fc.assert(property, { seed: 1 });
});
