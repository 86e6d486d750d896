import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { regenerate, splitTrees } from '../../tools/treebank';
import type { Regeneration } from '../../tools/treebank/regenerate';
import { dataPath } from '../data-folder';

export interface Item extends Regeneration {
  readonly corpus: string;
  /** The tree as written. */
  readonly source: string;
  /** The original sentence. */
  readonly reference: string;
}

/** Regenerates every `step`th tree of a split, as the command line does. */
export function regenerateSplit(split: string, step = 1): Item[] {
  const folder = dataPath(join('treebank', split));
  const files = readdirSync(folder).filter((file) => file.endsWith('.mrg'));
  return files
    .sort()
    .flatMap((file) => {
      const references = readFileSync(join(folder, file.replace(/mrg$/, 'txt')), 'utf8').split(/\r?\n/);
      return splitTrees(readFileSync(join(folder, file), 'utf8')).map(({ line, text }) => ({
        corpus: file.split('-')[0] ?? '',
        source: text,
        reference: references[line - 1] ?? '',
      }));
    })
    .filter((_, index) => index % step === 0)
    .map((item) => ({ ...item, ...regenerate(item.source) }));
}

/** The same tree as a plain parser would give it: no function tags, no indices, no traces. */
export function withoutAnnotation(source: string): string {
  let text = source.replace(/\(-NONE- [^()]*\)/g, '').replace(/\(([A-Z]+)[-=][^\s()]+/g, '($1');
  for (let before = ''; before !== text;) {
    before = text;
    text = text.replace(/\([A-Z]+\s*\)/g, '');
  }
  return text;
}
