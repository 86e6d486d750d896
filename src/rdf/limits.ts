import { getHeapStatistics } from 'node:v8';
import { Graph } from './graph';

/** Of brackets, elements or JSON values inside one another. */
export const MAX_DEPTH = 200;

/** The share of the heap at which a reading is given up. The rest is the least that describing needs. */
const FULL = 0.7;

/** A shorter text is never the cause of a full heap. */
const LEAST_LENGTH = 2 ** 22;
const TOKENS_PER_LOOK = 2 ** 15;

export class OutOfMemory extends Error {}

/** To be called for each token of a text. It throws before V8 would end the whole process. */
export function memoryGuard(text: string): () => void {
  let tokens = 0;
  return () => {
    if (++tokens % TOKENS_PER_LOOK > 0 || text.length < LEAST_LENGTH) return;
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    if (used < FULL * limit) return;
    const megabytes = Math.round(limit / 2 ** 20);
    throw new OutOfMemory(
      `The file has too many triples for Node's memory limit of ${megabytes} MB. Split it, or run the command line with NODE_OPTIONS=--max-old-space-size=${4 * megabytes}.`,
    );
  };
}

/** Lets a reader fill a graph. Where memory runs out, it gives an empty graph that says so. */
export function withinMemory(graph: Graph, reader: (graph: Graph) => void): Graph {
  try {
    reader(graph);
    return graph;
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    const empty = new Graph('', graph.syntax, graph.baseIri);
    empty.errors.push({ code: 'limit-exceeded', message: error.message, start: 0, end: 0 });
    return empty;
  }
}
