import { EDGE_TYPES, NODE_WIDTH, type FactGraph } from './graph';

/** WebGPU has no 64-bit integers. The data of a tensor that is kept on a GPU cannot be read. */
export interface Tensor {
  data: Float32Array | Int32Array;
  dims: readonly number[];
}

export type Tensors = Record<string, Tensor>;

export type GeneratorName = 'dualenc' | 'planenc';

export type NetworkName = 'planner' | 'encoder' | 'decoder';

/** The planner and one generator on one device. `models/training/export*.py` give the names and shapes. */
export interface Networks {
  /** The most passages in a batch. */
  batchSize: number;
  /** Whether to round sizes up to a few, because each new shape compiles shaders. Finished passages then stay in. */
  padsShapes: boolean;
  /** The generator's outputs may stay on the device, until they are freed. */
  run(name: NetworkName, inputs: Tensors): Promise<Tensors>;
  /** The search's tables, to the device. */
  upload(tables: Tensors): Promise<Tensors>;
  /** The search's trace, from the device. */
  download(trace: Tensor): Promise<Tensor>;
  free(all: readonly Tensors[]): void;
}

/** Plans are padded to a multiple of this. */
export const TOKENS_STEP = 8;

/** With more, a batch's largest tensor would pass the 128 MB that WebGPU promises for a buffer. */
const MOST_TOKENS = 2 ** 16;

/** Without padding to a few shapes, a size is still rounded up to a `multiple`. */
export function paddedSize(size: number, { padsShapes }: Networks, multiple = 1): number {
  return padsShapes ? Math.max(8, 2 ** Math.ceil(Math.log2(size))) : Math.ceil(size / multiple) * multiple;
}

/** The items, with the last repeated up to a padded size. */
export function paddedBatch<T>(items: readonly T[], networks: Networks): T[] {
  return Array.from(
    { length: paddedSize(items.length, networks) },
    (_, i) => items[Math.min(i, items.length - 1)] as T,
  );
}

const product = (dims: readonly number[]): number => dims.reduce((all, size) => all * size, 1);

export function ints(...dims: number[]): Tensor {
  return { data: new Int32Array(product(dims)), dims };
}

export function floats(...dims: number[]): Tensor {
  return { data: new Float32Array(product(dims)), dims };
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

/**
 * The numbers of some items in batches of like size, the longest first. Without padding to a few shapes, an item's
 * padded size is its own: the order of a sum depends on it, and 8 bits would enlarge the difference.
 */
export function batchesOf(sizes: readonly number[], networks: Networks): number[][] {
  const ordered = [...sizes.keys()].sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0));
  const batches: number[][] = [];
  for (let start = 0; start < ordered.length; start += batches.at(-1)?.length ?? 0) {
    const longest = paddedSize(sizes[ordered[start] ?? 0] || 1, networks, TOKENS_STEP);
    const count = Math.max(1, Math.min(networks.batchSize, Math.floor(MOST_TOKENS / longest)));
    const fits = (number: number): boolean =>
      networks.padsShapes || paddedSize(sizes[number] || 1, networks, TOKENS_STEP) === longest;
    batches.push(ordered.slice(start, start + count).filter(fits));
  }
  return batches;
}
