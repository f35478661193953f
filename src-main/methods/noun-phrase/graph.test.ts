import { expect, test } from 'vitest';
import expected from '../../../test/fixtures/pagerank.json';
import { buildGraph, rankPhrases } from './graph';
import { edgeWeight, paperTfIdf, smoothTfIdf } from './weights';

const triple = (subject, object) => ({
  subject: { key: `${subject}` },
  relation: '',
  object: { key: `${object}` },
});

test('PageRank agrees with networkx on a weighted graph', () => {
  const triples = expected.triples.map(([subject, object]) => triple(subject, object));
  const ranks = rankPhrases(buildGraph(triples, ({ key }) => expected.tfIdf[key]));
  expect(ranks.size).toBe(Object.keys(expected.ranks).length);
  for (const [key, rank] of Object.entries(expected.ranks))
    expect(Math.abs(ranks.get(key) - rank)).toBeLessThan(1e-6);
});

test('any word can be a phrase', () => {
  const ranks = rankPhrases(
    buildGraph([triple('constructor', '__proto__'), triple('title', 'constructor')], () => 1),
  );
  expect([...ranks].sort((a, b) => b[1] - a[1])[0][0]).toBe('constructor');
  expect(ranks.get('__proto__')).toBeCloseTo(ranks.get('title'));
});

test('equations 7 and 8, and their zero cases', () => {
  const corpus = { documents: 16, frequency: () => 2 };
  expect(paperTfIdf(4, corpus, 'dam')).toBe(6);
  expect(paperTfIdf(1, corpus, 'dam')).toBe(0);
  expect(smoothTfIdf(1, { documents: 1, frequency: () => 1 }, 'dam')).toBe(1);
  expect(edgeWeight(2, 1, 3)).toBe(1.5);
  expect(edgeWeight(2, 0, 0)).toBe(1);
});
