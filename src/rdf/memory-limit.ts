import { getHeapStatistics } from 'node:v8';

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
