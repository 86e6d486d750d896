import type { EngineChoice, Prose, Result } from '../../src';
import { Random } from '../random';
import { asNTriples } from './as-rdf';
import type { Entry } from './corpus';

export interface Output {
  entry: Entry;
  result: Result;
  text: string;
  /** The entry's triples in the order that the planner chose. */
  order: number[];
}

/** Describes each entry as a user's file would be, with its triples shuffled. */
export async function runEntries(
  prose: Prose,
  entries: readonly Entry[],
  engine: EngineChoice,
): Promise<Output[]> {
  const random = new Random(0);
  const outputs: Output[] = [];
  for (const entry of entries) {
    const shuffled = random.shuffled(entry.triples);
    const document = prose.open({ text: asNTriples(shuffled), syntax: 'ntriples' });
    const result = await document.describe({ asOne: true, engine });
    const sentences = result.descriptions.flatMap((description) => description.sentences);
    const lines = sentences.flatMap(({ triples }) =>
      triples.map((triple) => result.triples[triple]?.line ?? 0),
    );
    const order = lines.map((line) => entry.triples.findIndex((triple) => triple === shuffled[line - 1]));
    outputs.push({ entry, result, order, text: sentences.map((sentence) => sentence.text).join(' ') });
    if (process.stderr.isTTY) process.stderr.write(`${outputs.length} of ${entries.length}\r`);
  }
  return outputs;
}

/** Over entries of two or more triples, the share whose order is that of at least one reference. */
export function planAccuracy(outputs: readonly Output[]): number {
  const planned = outputs.filter(({ entry }) => entry.triples.length > 1);
  const right = planned.filter(({ entry, order }) =>
    entry.references.some(({ plan }) => plan.flat().join() === order.join()),
  );
  return right.length / planned.length;
}
