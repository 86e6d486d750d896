import { readFileSync } from 'node:fs';
import { dataPath } from '../data-folder';
import type { RawTriple } from '../webnlg/corpus';

const NAMES = ['William Anders', 'Apollo 8'];

/** The triples and the systems' texts in table 5 of the DualEnc paper, from a plain-text copy beside the corpora. */
export function tableFive(): { triples: RawTriple[]; texts: Map<string, string> } {
  const paper = readFileSync(dataPath('../papers/zhao-walker-chaturvedi-dualenc.txt'), 'utf8');
  const [[, set = ''] = [], ...rows] = (/^Tripleset\t[^]*?\n\n/m.exec(paper)?.[0].trim() ?? '')
    .split('\n')
    .map((line) => line.split('\t'));
  // The table sets no mark between a triple's parts. Its predicates are what starts in lower case.
  const triples = [...set.matchAll(new RegExp(`\\((${NAMES.join('|')}) (.+?) ([A-Z\\d][^)]*)\\)`, 'g'))].map(
    ([, subject = '', predicate = '', object = '']): RawTriple => [
      subject.replace(/ /g, '_'),
      predicate,
      object.replace(/ /g, '_'),
    ],
  );
  return {
    triples,
    texts: new Map(rows.map(([system = '', text = '']) => [system, text.replace(/ ?\[.*\]$/, '')])),
  };
}
