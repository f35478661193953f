import { DirectedGraph } from 'graphology';
import pagerank from 'graphology-metrics/centrality/pagerank.js';
import { tally } from '../../text/corpus';
import type { Mention, PhraseTriple } from './phrases';
import { edgeWeight } from './weights';

/** Nodes are numbered, since graphology would mistake a phrase such as "constructor" for a property of its own. */
export type Graph = DirectedGraph<{ key: string }, { weight: number }>;

interface Node {
  id: number;
  tfIdf: number;
  /** How many triples join it to each other node. */
  triples: Map<Node, number>;
}

/** Each triple links its two phrases both ways. An edge that would weigh nothing is left out. */
export function buildGraph(triples: PhraseTriple[], weigh: (mention: Mention) => number): Graph {
  const graph: Graph = new DirectedGraph();
  const nodes = new Map<string, Node>();
  const nodeOf = (mention: Mention): Node => {
    const { key } = mention;
    if (!nodes.has(key)) {
      graph.addNode(nodes.size, { key });
      nodes.set(key, { id: nodes.size, tfIdf: weigh(mention), triples: new Map() });
    }
    return nodes.get(key)!;
  };
  for (const { subject, object } of triples) {
    if (subject.key === object.key) continue;
    const [from, to] = [nodeOf(subject), nodeOf(object)];
    tally([to], from.triples);
    tally([from], to.triples);
  }
  for (const from of nodes.values()) {
    for (const [to, count] of from.triples) {
      const weight = edgeWeight(count, from.tfIdf, to.tfIdf);
      if (weight > 0) graph.addEdgeWithKey(graph.size, from.id, to.id, { weight });
    }
  }
  return graph;
}

/** Weighted PageRank with damping 0.85. A phrase with no outgoing weight spreads its rank over all. */
export function rankPhrases(graph: Graph): Map<string, number> {
  if (graph.order === 0) return new Map();
  // The library multiplies the tolerance by the number of nodes.
  const options = { getEdgeWeight: 'weight', maxIterations: 500, tolerance: 1e-7 / graph.order } as const;
  const ranks = pagerank(graph, options);
  return new Map(graph.mapNodes((id, { key }) => [key, ranks[id]]));
}
