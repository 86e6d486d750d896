import type { Role } from '../rdf/graph';

export type { Role };

/** The characters of a sentence that stand for one part of a fact. Offsets count UTF-16 units. */
export interface Span {
  fact: number;
  role: Role;
  start: number;
  end: number;
}

/** What an engine writes for some facts. The spans number the facts within the sentence. */
export interface WrittenSentence {
  text: string;
  spans: Span[];
}
