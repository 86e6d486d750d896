// The choices of layout that the panel shares with the exports.
import type { Block, Description, Result, Row, Sentence } from '../describe/result';
import type { Span } from '../rdf/lines';
import { relativeKey } from '../rdf/relative';
import { listPartsOf } from './list-parts';

/** More short items than this are easier to read as the sentence that they are, than as a column of bullets. */
const MOST_SHORT_ITEMS = 20;
const LONGEST_SHORT_ITEM = 16;

/** The parts of a list's sentence, unless it reads better whole. */
export function bulletsOf(sentence: Sentence): { leadIn: Span; items: Span[] } | undefined {
  const parts = listPartsOf(sentence);
  const isShort = ({ start, end }: Span): boolean => {
    const item = sentence.text.slice(start, end);
    return !/[,/]/.test(item) && (item.length <= LONGEST_SHORT_ITEM || /^\p{L}+$/u.test(item));
  };
  return parts.items.length > MOST_SHORT_ITEMS && parts.items.every(isShort) ? undefined : parts;
}

/** The blocks before the details. Each is by itself, but quotations that follow each other under one label are together. */
export function blockGroupsOf({ blocks }: Description): [Block, ...Block[]][] {
  const groups: [Block, ...Block[]][] = [];
  for (const block of blocks.filter(({ kind }) => kind !== 'details')) {
    const last = groups.at(-1);
    if (block.kind === 'quotation' && block.label && last?.[0].label === block.label) last.push(block);
    else groups.push([block]);
  }
  return groups;
}

/** The row of the details that no triple gives: the subject's own IRI. It is shown below the article. */
function isIriRow({ label, cells }: Row): boolean {
  return label === 'IRI' && cells.every(({ triples }) => triples.length === 0);
}

export function detailRowsIn({ blocks }: Description): Row[] {
  return blocks
    .flatMap(({ kind, rows = [] }) => (kind === 'details' ? rows : []))
    .filter((row) => !isIriRow(row));
}

/** The IRI of a class, of a property, or of a subject whose name does not let a reader find it in the data. */
export function iriOf({ reference, blocks }: Description, { base }: Result): string | undefined {
  if (reference) return relativeKey(`<${reference.iri}>`, base).slice(1, -1);
  return blocks.find(({ kind }) => kind === 'details')?.rows?.find(isIriRow)?.cells[0]?.text;
}
