import type { Role } from '../rdf/graph';

export type { Role };

/** The characters of a sentence that stand for one part of a fact. Offsets count UTF-16 units. */
export interface Span {
  fact: number;
  role: Role;
  start: number;
  end: number;
  /** For one of a fact's several values: its own triple. */
  triple?: number;
  /** An id or an expression, to be shown as code. */
  code?: boolean;
  /** The address that a name was read from, such as a licence's. */
  address?: string;
}

/** What an engine writes for some facts. The spans number the facts within the sentence. */
export interface WrittenSentence {
  text: string;
  spans: Span[];
}

export const OPPOSITE = { subject: 'object', predicate: 'predicate', object: 'subject' } as const;

/** How a fact is worded, which decides what can share its sentence. */
export interface Form {
  manner:
    | 'warning' // is deprecated
    | 'kind' // is a song
    | 'definition' // an equivalence of classes
    | 'axiom'
    | 'denial' // an axiom that denies something
    | 'preposition' // is in York
    | 'participle' // was written by Ann
    | 'role' // is a member of the band
    | 'verb' // knows Ann
    | 'having' // has 4 doors
    | 'attribute' // its width is 5, or: has a width of 5
    | 'possessive' // its owner is Ann
    | 'apart'; // needs a sentence of its own
  isPast?: boolean;
  /** What it can be beside the right neighbour: "X, also known as Y,", "a red pump", "of type B", "from 1901" and "to 1950", "Built in 1901, it…". */
  use?: 'alias' | 'adjective' | 'type' | 'start' | 'end' | 'count' | 'birth' | 'origin';
}
