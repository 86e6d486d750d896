import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readSplit, type RawTriple } from '../webnlg/corpus';
import { itemKey, labelOf, type Judged } from './judgements';

/** A line of `models/training/labelled`. It has its triples, or names an entry of WebNLG's train set. */
interface Line {
  triples?: RawTriple[];
  entry?: string;
  texts: { text: string; facts: string; extra: number }[];
}

const DEV_SHARE = 1 / 6;

/** The project's own model-labelled texts. The verifier learns from `train`, and the checker's weights are set on `dev`. */
export function readLabelled(split: 'train' | 'dev'): Judged[] {
  const entries = new Map(
    readSplit('train').map(({ category, triples, id }) => [`${category}/${triples.length}/${id}`, triples]),
  );
  const isDev = (triples: RawTriple[]): boolean =>
    createHash('sha256').update(itemKey(triples)).digest().readUInt8() < 256 * DEV_SHARE;
  return ['invented', 'webnlg']
    .flatMap((name) => readFileSync(`models/training/labelled/${name}.jsonl`, 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line) as Line)
    .flatMap(({ entry = '', triples = entries.get(entry) ?? [], texts }) =>
      isDev(triples) === (split === 'dev')
        ? texts.map(({ text, facts, extra }) => ({
            triples,
            text,
            labels: [...facts].map(labelOf),
            extra: extra > 0,
          }))
        : [],
    );
}
