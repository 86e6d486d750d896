import { EDGE_TYPES, NODE_WIDTH, type FactGraph } from './graph';

/** WebGPU has no 64-bit integers. */
export interface Tensor {
  data: Float32Array | Int32Array;
  dims: readonly number[];
}

interface Signatures {
  planner: { inputs: 'nodes' | 'edges' | 'flags' | 'predicates'; outputs: 'choices' | 'breaks' };
  encoder: { inputs: 'tokens' | 'nodes' | 'edges'; outputs: 'plan' | 'graph' | 'first' };
  decoder: {
    inputs:
      | 'previous'
      | 'sentence'
      | 'pending'
      | 'state'
      | 'plan'
      | 'graph'
      | 'nodes'
      | 'sentenceOf'
      | 'slotOf'
      | 'copies';
    outputs: 'words' | 'copied' | 'next';
  };
}

export type GeneratorName = 'dualenc' | 'planenc';

export type NetworkName = keyof Signatures;
export type Inputs<N extends NetworkName> = Record<Signatures[N]['inputs'], Tensor>;
export type Outputs<N extends NetworkName> = Record<Signatures[N]['outputs'], Tensor>;

/** The ONNX graphs on one device. `models/training/export.py` gives the shapes. */
export interface Networks {
  /** How many passages to run at once. */
  batchSize: number;
  /** Whether to round sizes up to a few, because each new shape compiles shaders. */
  padsShapes: boolean;
  run<N extends NetworkName>(name: N, inputs: Inputs<N>, generator?: GeneratorName): Promise<Outputs<N>>;
}

export function paddedSize(size: number, networks: Networks): number {
  return networks.padsShapes ? 2 ** Math.ceil(Math.log2(size)) : size;
}

/** The items, with the last repeated up to a padded size. */
export function paddedBatch<T>(items: readonly T[], networks: Networks): T[] {
  return Array.from(
    { length: paddedSize(items.length, networks) },
    (_, i) => items[Math.min(i, items.length - 1)] as T,
  );
}

export function idRows(rows: readonly number[][], width: number, fill = 0): Tensor {
  const data = new Int32Array(rows.length * width).fill(fill);
  rows.forEach((row, i) => data.set(row, i * width));
  return { data, dims: [rows.length, width] };
}

export function graphTensors(
  graphs: readonly FactGraph[],
  networks: Networks,
): { nodes: Tensor; edges: Tensor } {
  const count = paddedSize(Math.max(...graphs.map((graph) => graph.nodes.length)), networks);
  const nodes = new Int32Array(graphs.length * count * NODE_WIDTH);
  const edges = new Float32Array(graphs.length * EDGE_TYPES * count * count);
  graphs.forEach((graph, row) => {
    graph.nodes.forEach((ids, node) => nodes.set(ids, (row * count + node) * NODE_WIDTH));
    for (const [type, from, to] of graph.edges)
      edges[((row * EDGE_TYPES + type) * count + to) * count + from] = 1;
  });
  return {
    nodes: { data: nodes, dims: [graphs.length, count, NODE_WIDTH] },
    edges: { data: edges, dims: [graphs.length, EDGE_TYPES, count, count] },
  };
}

/** Runs `work` on batches of items of like size, and gives the results in the items' order. */
export async function inBatches<T, R>(
  items: readonly T[],
  sizeOf: (item: T) => number,
  batchSize: number,
  work: (batch: T[]) => Promise<R[]>,
): Promise<R[]> {
  const ordered = items
    .map((item, index) => ({ item, index }))
    .sort((a, b) => sizeOf(a.item) - sizeOf(b.item));
  const results: R[] = [];
  for (let start = 0; start < ordered.length; start += batchSize) {
    const batch = ordered.slice(start, start + batchSize);
    const done = await work(batch.map(({ item }) => item));
    batch.forEach(({ index }, i) => (results[index] = done[i] as R));
  }
  return results;
}
