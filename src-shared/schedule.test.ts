import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../test/support/texts';
import { PRESETS } from './presets';
import { parseSchedule, phaseEnds, positionAt } from './schedule';
import { countUnits, drawMask, tokensOfUnit } from './units';

const { quick, paper } = PRESETS;
const parse = (schedule) => parseSchedule(JSON.stringify(schedule), 'mine.json');

test.each(Object.values(PRESETS))('$name is valid, and has both stages', (preset) => {
  expect(parse(preset)).toEqual(preset);
  expect(new Set(preset.phases.map(({ stage }) => stage)).size).toBe(2);
});

test('a fault is named by its file and field', () => {
  expect(() => parseSchedule('{', 'mine.json')).toThrow('mine.json: not JSON');
  expect(() => parse({ ...quick, version: 2 })).toThrow('reads schedules of version 1');
  expect(() => parse({ ...quick, model: { ...quick.model, heads: 5 } })).toThrow(
    'mine.json: model.heads: The width, 128',
  );
  expect(() => parse({ ...quick, phases: [{ ...quick.phases[0], maskRate: 15 }] })).toThrow(
    'phases[0].maskRate',
  );
  expect(() => parse({ ...quick, phases: [{ ...quick.phases[0], learningrate: 1 }] })).toThrow(
    '"learningrate"',
  );
});

test('epochs become steps, and the learning rate warms up and falls', () => {
  expect(phaseEnds(paper, { documents: 1000, tokens: 1e6 })).toEqual([4000, 5000, 6000, 7000]);
  const rateAt = (step) =>
    positionAt(quick, [100, 200, 300], step).learningRate / quick.phases[0].learningRate;
  expect([25, 100, 201, 251].map(rateAt)).toEqual([0.5, 1, 1, 0.5]);
});

test('units cover every token, and a masked token is one that no visible unit covers', () => {
  const windows = fc
    .integer({ min: 1, max: 9 })
    .chain((size) => fc.record({ size: fc.constant(size), stride: fc.integer({ min: 1, max: size }) }));
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 80 }),
      windows,
      fc.nat(9),
      fc.nat(),
      (tokens, window, tenths, seed) => {
        const spans = Array.from({ length: countUnits(tokens, window) }, (_, unit) =>
          tokensOfUnit(unit, tokens, window),
        );
        const mask = drawMask(tokens, window, tenths / 10, seeded(seed));
        for (let token = 0; token < tokens; token++) {
          const covering = [...spans.keys()].filter(
            (unit) => spans[unit][0] <= token && token < spans[unit][1],
          );
          expect(covering.length).toBeGreaterThan(0);
          expect(mask.tokens[token]).toBe(covering.every((unit) => mask.units[unit]));
        }
      },
    ),
    { seed: 1 },
  );
});

test.each([32, 500])('the masking rate holds on average at %i tokens', (tokens) => {
  const random = seeded(1);
  const masks = Array.from(
    { length: 60_000 / tokens },
    () => drawMask(tokens, paper.model.window, 0.15, random).tokens,
  ).flat();
  expect(masks.filter(Boolean).length / masks.length).toBeCloseTo(0.15, 2);
});
