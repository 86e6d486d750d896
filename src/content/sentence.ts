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
