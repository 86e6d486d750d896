import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dataPath } from '../data-folder';
import type { RawTriple } from '../webnlg/corpus';

export type Label = 'right' | 'missing' | 'wrong';

/** A machine-written text with a label for each of its triples. */
export interface Judged {
  triples: RawTriple[];
  text: string;
  labels: Label[];
  /** Whether the text asserts something that the triples do not support. */
  extra: boolean;
}

const LABELS: Record<string, Label> = {
  yes: 'right',
  y: 'right',
  no: 'missing',
  m: 'missing',
  'no-lex': 'wrong',
  w: 'wrong',
};

export function labelOf(mark: string): Label {
  const label = LABELS[mark];
  if (!label) throw new Error(`The judgements have an unknown label, “${mark}”.`);
  return label;
}

export function itemKey(triples: readonly RawTriple[]): string {
  return triples
    .map((triple) => triple.join(' | '))
    .sort()
    .join('\n');
}

export function readJudgements(): Judged[] {
  const read = (file: string): string => readFileSync(dataPath(`judgements/${file}`), 'utf8');
  const chimera = JSON.parse(read('chimera-NAACL.json')) as {
    sen: string;
    rdf: [...RawTriple, string][];
    hal: number;
  }[];
  const prototype = read('model-labelled.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { triples: RawTriple[]; text: string; facts: string; extra: number });
  return [
    ...chimera.map(({ sen, rdf, hal }) => ({
      triples: rdf.map(([subject, predicate, object]): RawTriple => [subject, predicate, object]),
      text: sen.replace(/<\/?b>/gi, ''),
      labels: rdf.map((row) => labelOf(row[3])),
      extra: hal > 0,
    })),
    ...prototype.map(({ triples, text, facts, extra }) => ({
      triples,
      text,
      labels: [...facts].map(labelOf),
      extra: extra > 0,
    })),
  ];
}

/** All texts for one set of triples fall in the same half. */
export function halfOf({ triples }: Judged): 'tuning' | 'held-out' {
  return createHash('sha256').update(itemKey(triples)).digest().readUInt8() % 2 === 0 ? 'tuning' : 'held-out';
}
