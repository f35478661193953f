import { DirectedGraph } from 'graphology';
import pagerank from 'graphology-metrics/centrality/pagerank.js';
import { tally } from '../../text/corpus';
import type { Mention, PhraseTriple } from './phrases';
import { edgeWeight } from './weights';

export type Graph = DirectedGraph<object, { weight: number }>;

/** Each triple links its two phrases both ways. An edge that would weigh nothing is left out. */
export function buildGraph(triples: PhraseTriple[], weigh: (mention: Mention) => number): Graph {
  const graph: Graph = new DirectedGraph();
  const nodes = new Map<string, { tfIdf: number; triples: Map<string, number> }>();
  const link = (from: Mention, to: Mention): void => {
    if (!nodes.has(from.key)) nodes.set(graph.addNode(from.key), { tfIdf: weigh(from), triples: new Map() });
    tally([to.key], nodes.get(from.key)!.triples);
  };
  for (const { subject, object } of triples) {
    if (subject.key === object.key) continue;
    link(subject, object);
    link(object, subject);
  }
  for (const [from, { tfIdf, triples }] of nodes) {
    for (const [to, count] of triples) {
      const weight = edgeWeight(count, tfIdf, nodes.get(to)!.tfIdf);
      if (weight > 0) graph.addEdgeWithKey(graph.size, from, to, { weight });
    }
  }
  return graph;
}

/** Weighted PageRank with damping 0.85. A phrase with no outgoing weight spreads its rank over all. */
export function rankPhrases(graph: Graph): Map<string, number> {
  if (graph.order === 0) return new Map();
  // The library multiplies the tolerance by the number of nodes.
  const options = { getEdgeWeight: 'weight', maxIterations: 500, tolerance: 1e-7 / graph.order } as const;
  return new Map(Object.entries(pagerank(graph, options)));
}
