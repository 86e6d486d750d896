import { realize } from '../../src/grammar';
import { regenerate } from '../../tools/treebank';
import type { Item } from './corpus';

const ROUNDS = 9;
const WORDS_PER_ROUND = 10_000;

function length(item: Item): number {
  return item.reference.split(' ').length;
}

/** Processor time, since other work on the computer would distort the clock's. */
function timePerWord(items: readonly Item[], run: (item: Item) => unknown): number {
  const start = process.cpuUsage();
  let words = 0;
  while (items.length && words < WORDS_PER_ROUND) {
    for (const item of items) {
      run(item);
      words += length(item);
    }
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / words;
}

/** Time per word for sentences of about 60 words over that for about 10: the median of alternating rounds. */
export function measureSpeed(items: readonly Item[]): {
  long: number;
  short: number;
  realize: number;
  regenerate: number;
} {
  const between = (from: number, to: number): Item[] =>
    items.filter((item) => item.sentence && length(item) >= from && length(item) <= to);
  const [short, long] = [between(8, 12), between(50, 70)];
  const ratio = (run: (item: Item) => unknown): number => {
    const ratios = Array.from({ length: ROUNDS }, () => timePerWord(long, run) / timePerWord(short, run));
    return ratios.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? NaN;
  };
  return {
    long: long.length,
    short: short.length,
    realize: ratio(({ description }) => description && realize(description)),
    regenerate: ratio(({ source }) => regenerate(source)),
  };
}
