import { Parser, Store } from 'n3';
import { createProse } from '../../src';
import { heldBytes, median, processorTime } from './meters';
import { turtleOf, type Shape } from './shapes';

export interface Cost {
  ms: number;
  bytes: number;
}

/** As a stream, which is n3's leanest way. */
function intoStore(text: string): Promise<Store> {
  const store = new Store();
  return new Promise((resolve, reject) => {
    new Parser({ format: 'Turtle' }).parse(text, (error, quad) => {
      if (error) reject(error);
      else if (quad) store.addQuad(quad);
      else resolve(store);
    });
  });
}

async function costOf(text: string, open: (text: string) => unknown): Promise<Cost> {
  const before = heldBytes();
  const start = processorTime();
  const held = [await open(text)];
  const ms = processorTime() - start;
  const bytes = heldBytes() - before;
  held.pop();
  return { ms, bytes };
}

/** `peak` is the most that the whole process took, in bytes. */
export async function reading(
  reader: 'n3' | 'ours',
  shape: Shape,
  sizes: number[],
): Promise<{ costs: Cost[]; peak: number }> {
  const prose = createProse({ models: false });
  const open = reader === 'n3' ? intoStore : (text: string) => prose.open({ text, file: 'data.ttl' });
  // Until the code is compiled, a small file would seem slow and so the growth gentle.
  const warming = turtleOf(shape, 2000);
  for (let i = 0; i < 10; i++) await open(warming);
  const costs: Cost[] = [];
  for (const size of sizes) {
    // Through bytes, as from a file.
    const text = Buffer.from(turtleOf(shape, size)).toString();
    const rounds: Cost[] = [];
    while (rounds.length < (size > 100_000 ? 1 : 3)) rounds.push(await costOf(text, open));
    costs.push({ ms: median(rounds.map(({ ms }) => ms)), bytes: median(rounds.map(({ bytes }) => bytes)) });
  }
  return { costs, peak: process.resourceUsage().maxRSS * 1024 };
}

/** Processor time to list the subjects with their titles, or to describe them all with the grammar. */
export async function working(work: 'list' | 'describe', shape: Shape, sizes: number[]): Promise<number[]> {
  const prose = createProse({ models: false });
  const times: number[] = [];
  for (const size of [1000, ...sizes]) {
    const document = prose.open({ text: turtleOf(shape, size), file: 'data.ttl' });
    heldBytes();
    const start = processorTime();
    if (work === 'list') document.subjects();
    else await document.describe();
    times.push(processorTime() - start);
  }
  return times.slice(1);
}
