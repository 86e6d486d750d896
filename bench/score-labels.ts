// Counts the labels of the samples in a folder: each `labels-NAME.jsonl`, by its `key-NAME.json`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tally } from './check/checking';

const folder = process.argv[2] ?? '.';
const tally = new Tally();
for (const name of readdirSync(folder).flatMap((file) => /^labels-(.*)\.jsonl$/.exec(file)?.[1] ?? [])) {
  const key = JSON.parse(readFileSync(join(folder, `key-${name}.json`), 'utf8')) as string[][];
  for (const line of readFileSync(join(folder, `labels-${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')) {
    const { id, facts, extra, fluency } = JSON.parse(line) as {
      id: number;
      facts?: string;
      extra: number;
      fluency: number;
    };
    const isTrue = /^y+$/.test(facts ?? '') && extra === 0;
    for (const figure of key[id - 1] ?? []) {
      tally.add(`${name}: ${figure}: true`, isTrue);
      tally.add(`${name}: ${figure}: publishable`, isTrue && fluency === 2);
      for (const label of name === 'encoders' ? (facts ?? '') : '') {
        tally.add(`${name}: ${figure}: triples covered`, label !== 'm');
        tally.add(`${name}: ${figure}: triples faithful`, label === 'y');
      }
    }
  }
}
tally.print();
