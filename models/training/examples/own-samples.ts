import type { RawTriple } from '../../../bench/webnlg/corpus';
import { webnlgSamples, type Sample } from './sources';

const TEXTS: [triples: string[], plan: number[][], text: string][] = [
  [
    [
      'Harbour_Light | location | Skerry_Point',
      'Harbour_Light | architect | Ines_Moura',
      'Ines_Moura | birthPlace | Porto',
    ],
    [[0, 1], [2]],
    'Harbour Light is located in Skerry Point and was designed by Ines Moura. Ines Moura was born in Porto.',
  ],
  [
    ['Tide_Tables | author | Owen_Reed', 'Tide_Tables | numberOfPages | 212'],
    [[0], [1]],
    'Tide Tables was written by Owen Reed. It has 212 pages.',
  ],
  [
    [
      'Kestrel | sailMaker | Gale_Works',
      'Kestrel | launchDate | "1998-04-02"',
      'Gale_Works | location | Whitby',
    ],
    [[1, 0, 2]],
    'The launch date of Kestrel is April 2, 1998 and its sail maker is Gale Works, which is located in Whitby.',
  ],
  [['Owen_Reed | birthPlace | Whitby'], [[0]], 'Owen Reed was born in Whitby.'],
];

/**
 * A few texts of our own, repeated so that their words enter a vocabulary. They are all that `--smoke` trains on,
 * and the fixed inputs on which ONNX is held against PyTorch.
 */
export function ownSamples(): Sample[] {
  const entries = TEXTS.map(([triples, plan, text], id) => ({
    id,
    category: '',
    triples: triples.map((line) => line.split(' | ') as RawTriple),
    references: [{ text, plan, mentions: [] }],
  }));
  return Array.from({ length: 8 }, () => webnlgSamples(entries)).flat();
}
