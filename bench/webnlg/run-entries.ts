import type { Result } from '../../src';
import { sourceOf } from '../../src/describe/open';
import { describeSource } from '../../src/describe/prose';
import type { Writer } from '../../src/describe/writer';
import type { Lexicon } from '../../src/lexicon/lexicon';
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

/** Describes each entry as a user's file would be, with its triples shuffled. `lexicon` replaces the built-in one. */
export async function runEntries(
  writer: Writer,
  entries: readonly Entry[],
  lexicon?: Lexicon,
): Promise<Output[]> {
  const random = new Random(0);
  const outputs: Output[] = [];
  for (const entry of entries) {
    const shuffled = random.shuffled(entry.triples);
    const source = sourceOf({ text: asNTriples(shuffled), syntax: 'ntriples' }, {}, { lexicon });
    const result = await describeSource(writer, source, { asOne: true });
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
