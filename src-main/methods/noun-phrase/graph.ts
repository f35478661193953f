import { DirectedGraph } from 'graphology';
import pagerank from 'graphology-metrics/centrality/pagerank.js';
import type { Mention, PhraseTriple } from './phrases';
import { edgeWeight } from './weights';

/** `count` is the number of triples between an edge's ends, in either direction. */
export type Graph = DirectedGraph<{ tfIdf: number }, { count: number; weight: number }>;

/** Each triple links its two phrases both ways. */
export function buildGraph(triples: PhraseTriple[], weigh: (mention: Mention) => number): Graph {
  const graph: Graph = new DirectedGraph();
  const link = (from: string, to: string): void => {
    const count = (graph.hasEdge(from, to) ? graph.getEdgeAttribute(from, to, 'count') : 0) + 1;
    const weight = edgeWeight(
      count,
      graph.getNodeAttribute(from, 'tfIdf'),
      graph.getNodeAttribute(to, 'tfIdf'),
    );
    graph.mergeEdge(from, to, { count, weight });
  };
  for (const { subject, object } of triples) {
    if (subject.key === object.key) continue;
    for (const end of [subject, object]) {
      if (!graph.hasNode(end.key)) graph.addNode(end.key, { tfIdf: weigh(end) });
    }
    link(subject.key, object.key);
    link(object.key, subject.key);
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
