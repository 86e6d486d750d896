import { writeFileSync } from 'node:fs';
import type { Random } from '../random';

export const FOLDER = '.cache/bench';

export interface Item {
  /** The figures that its label goes into. The labeller is not shown them. */
  countsFor?: string[];
}

/** Writes a sample in random order, with equal items once, and beside it the key that says whose each one is. */
export function saveSample(name: string, items: readonly Item[], random: Random): void {
  const distinct = new Map<string, string[]>();
  for (const { countsFor = [], ...shown } of items)
    distinct.set(JSON.stringify(shown), [...(distinct.get(JSON.stringify(shown)) ?? []), ...countsFor]);
  const rows = random.shuffled([...distinct]);
  const lines = rows.map(
    ([shown], i) => `${JSON.stringify({ id: i + 1, ...(JSON.parse(shown) as object) })}\n`,
  );
  writeFileSync(`${FOLDER}/sample-${name}.jsonl`, lines.join(''));
  writeFileSync(`${FOLDER}/key-${name}.json`, JSON.stringify(rows.map(([, countsFor]) => countsFor)));
}
