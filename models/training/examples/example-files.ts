// What the scripts that write examples have in common.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readSplit } from '../../../bench/webnlg/corpus';
import { ownSamples } from './own-samples';
import { rel2textSamples, webnlgSamples, type Sample } from './sources';

export const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: '.' },
    smoke: { type: 'boolean' },
    passes: { type: 'string', default: '1' },
  },
});

export function writeLines(name: string, examples: readonly object[]): void {
  mkdirSync(options.out, { recursive: true });
  writeFileSync(
    join(options.out, `${name}.jsonl`),
    examples.map((example) => `${JSON.stringify(example)}\n`).join(''),
  );
}

export function samplesOf(split: 'train' | 'dev'): Sample[] {
  return options.smoke ? ownSamples() : [...webnlgSamples(readSplit(split)), ...rel2textSamples(split)];
}
