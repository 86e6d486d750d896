// What the scripts that write examples have in common.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readSplit } from '../../../bench/webnlg/corpus';
import { EDGE_TYPES } from '../../../src/neural/graph';
import { SLOTS, type VocabularyFile } from '../../../src/neural/vocabulary';
import { FLAGS } from '../../../src/plan/step-flags';
import { ownSamples } from './own-samples';
import { rel2textSamples, webnlgSamples, type Sample } from './sources';

export const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: '.' },
    smoke: { type: 'boolean' },
    passes: { type: 'string', default: '1' },
    without: { type: 'string', multiple: true, default: [] },
    'hold-out': { type: 'string', multiple: true, default: [] },
  },
});

export function writeLines(name: string, examples: readonly object[]): void {
  mkdirSync(options.out, { recursive: true });
  writeFileSync(
    join(options.out, `${name}.jsonl`),
    examples.map((example) => `${JSON.stringify(example)}\n`).join(''),
  );
}

/** To be called last, since train.py takes `sizes.json` as the sign that the examples are whole. */
export function writeVocabulary(file: VocabularyFile): void {
  writeFileSync(join(options.out, 'vocabulary.json'), JSON.stringify(file));
  const sizes = {
    vocabulary: file.tokens.length,
    output: file.outputSize,
    slots: SLOTS,
    edge_types: EDGE_TYPES,
    flags: FLAGS,
  };
  writeFileSync(join(options.out, 'sizes.json'), JSON.stringify(sizes));
}

/** Where categories are held out of train, dev has only those. */
export function samplesOf(split: 'train' | 'dev'): Sample[] {
  if (options.smoke) return ownSamples();
  const heldOut = options['hold-out'];
  const entries = readSplit(split).filter(
    ({ category }) => heldOut.length === 0 || heldOut.includes(category) === (split === 'dev'),
  );
  return [...webnlgSamples(entries), ...rel2textSamples(split)];
}
