import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RawTriple } from '../webnlg/corpus';
import { itemKey, labelOf, type Judged } from './judgements';

interface Line {
  triples: RawTriple[];
  texts: { text: string; facts: string; extra: number }[];
}

const DEV_SHARE = 1 / 6;

/** Texts in a small generator's manner about invented triples, model-written and model-labelled fact by fact. */
export function readLabelled(split: 'train' | 'dev'): Judged[] {
  const isDev = (triples: RawTriple[]): boolean =>
    createHash('sha256').update(itemKey(triples)).digest().readUInt8() < 256 * DEV_SHARE;
  return readFileSync('models/training/written/labelled.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line)
    .filter(({ triples }) => isDev(triples) === (split === 'dev'))
    .flatMap(({ triples, texts }) =>
      texts.map(({ text, facts, extra }) => ({
        triples,
        text,
        labels: [...facts].map(labelOf),
        extra: extra > 0,
      })),
    );
}
