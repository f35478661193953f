import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readConllu, readTreebank, rewriteConllu, scoreParses } from './conllu';
import { loadParser } from './parser';
import { decodeTree, eisner, unattached } from './tree';

const SEEDED = { seed: 1, numRuns: 60 };
const line = (id, form, head = '_', label = '_') =>
  [id, form, '_', '_', '_', '_', head, label, '_', '_'].join('\t');

function isProjectiveTree(heads) {
  const rest = unattached(heads);
  return rest.length === 1 && heads[rest[0]] === -1;
}

test('the decoder gives a projective tree, and its search finds the best of all', () => {
  const matrices = fc
    .integer({ min: 1, max: 5 })
    .chain((n) => fc.array(fc.integer({ min: -50, max: 50 }), { minLength: n * n, maxLength: n * n }));
  fc.assert(
    fc.property(matrices, (numbers) => {
      const length = Math.sqrt(numbers.length);
      const total = (heads) =>
        heads.reduce((sum, head, word) => sum + numbers[word * length + (head < 0 ? word : head)], 0);
      const all = Array.from({ length: length ** length }, (_, code) =>
        Array.from({ length }, (_, word) => Math.floor(code / length ** word) % length).map((head, word) =>
          head === word ? -1 : head,
        ),
      );
      const arcs = { scores: Float32Array.from(numbers), offset: 0, stride: length, length };
      const heads = eisner(arcs, [...Array(length).keys()]);
      expect([heads, decodeTree(arcs)].map(isProjectiveTree)).toEqual([true, true]);
      expect(total(heads)).toBe(Math.max(...all.filter(isProjectiveTree).map(total)));
    }),
    SEEDED,
  );
});

test('any words, however many, get one tree', async () => {
  const parser = await loadParser();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 }), {
        minLength: 1,
        maxLength: 250,
        size: 'max',
      }),
      async (forms) => {
        const [{ heads }] = await parser.parse([forms]);
        expect(heads).toHaveLength(forms.length);
        expect(heads.filter((head) => head === -1)).toHaveLength(1);
        const depth = (word, steps = 0) =>
          word < 0 || steps > heads.length ? steps : depth(heads[word], steps + 1);
        expect(Math.max(...heads.map((_, word) => depth(word)))).toBeLessThanOrEqual(heads.length);
      },
    ),
    { ...SEEDED, numRuns: 15 },
  );
});

test('case changes nothing', async () => {
  const forms = 'The river reached Dresden in August .'.split(' ');
  const parser = await loadParser();
  const [cased] = await parser.parse([forms]);
  expect(cased.labels).toEqual(['det', 'nsubj', 'root', 'obj', 'case', 'obl', 'punct']);
  expect(await parser.parse([forms.map((form) => form.toUpperCase())])).toEqual([cased]);
});

test('CoNLL-U keeps comments, ranges and forms through a rewrite', () => {
  const form = fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 5 })
    .filter((text) => !/[\t\r\n]/.test(text));
  fc.assert(
    fc.property(
      fc.array(fc.array(form, { minLength: 1 }), { minLength: 1 }),
      fc.constantFrom('\n', '\r\n'),
      (sentences, ending) => {
        const text = sentences
          .flatMap((forms) => [
            '# a comment',
            line('1-2', 'range'),
            ...forms.map((word, i) => line(i + 1, word)),
            '',
          ])
          .join(ending);
        const parses = sentences.map((forms) => ({
          tags: forms.map(() => 'X'),
          heads: forms.map((_, i) => i - 1),
          labels: forms.map(() => 'dep'),
        }));
        const rewritten = rewriteConllu(text, readConllu(text, 'a'), parses);
        expect(readTreebank(rewritten, 'a')).toMatchObject(
          sentences.map((forms, i) => ({ forms, ...parses[i] })),
        );
        expect(rewritten.split('# a comment\n1-2\trange')).toHaveLength(sentences.length + 1);
      },
    ),
    SEEDED,
  );
});

test('a broken treebank is refused by its line', () => {
  expect(() => readConllu('1 Rain _', 'a.conllu')).toThrow('a.conllu, line 1: CoNLL-U has 10 columns');
  expect(() => readTreebank(`${line(1, 'Rain', 0)}\n${line(2, 'fell', 7)}`, 'a.conllu')).toThrow(
    'line 2: this word has no valid head',
  );
});

test('LAS counts every word and ignores subtypes', () => {
  const parse = (heads, labels) => [{ heads, labels, tags: heads.map(() => 'X') }];
  const gold = parse([1, -1, 1, 1], ['nsubj:pass', 'root', 'obl', 'punct']);
  expect(scoreParses(gold, parse([1, -1, 1, 2], ['nsubj', 'root', 'obj', 'punct']))).toEqual({
    tags: 100,
    uas: 75,
    las: 50,
  });
});
