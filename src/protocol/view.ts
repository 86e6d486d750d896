import type { Range, Result } from '../describe/result';
import type { Staleness } from '../describe/staleness';

/** Where a triple's predicate and object are written. */
export interface TriplePlace {
  predicate: Range;
  object: Range;
}

/** The nodes that a fact joins, by their keys, and what the author can set for it. */
export interface FactTerms {
  subject: string;
  object: string;
  /** An axiom or a constraint is worded by rule, not from the lexicon. */
  hasWording: boolean;
  subjectHasName: boolean;
  objectHasName: boolean;
}

/** A sentence by the author whose triples are gone. */
export interface Orphan {
  text: string;
  /** What it stood for. */
  facts: string[];
}

/** What the panel shows: one description, or none where the file has no subject. */
export interface View {
  uri: string;
  /** The document's version. The result's triple numbers hold for this version only. */
  version: number;
  /** Equal for views of the same text, stored files and settings. */
  snapshot: string;
  result: Result;
  /** For each of the result's triples. */
  places: TriplePlace[];
  /** For each of the result's facts. */
  terms: FactTerms[];
  stale: (Staleness & { sentence: number })[];
  /** The subject's own, and those whose subject is gone. */
  orphans: Orphan[];
  /** Absent for a selection, whose plan cannot be changed. */
  subject?: {
    key: string;
    /** From 1; 0 for a node that gets no description. */
    number: number;
    of: number;
    range: Range;
    hasName: boolean;
    previous?: Range;
    next?: Range;
    canUndo: boolean;
    canRedo: boolean;
  };
}

/** Each fact is the number of its first triple. No passages means the planner's order. */
export interface PlanState {
  passages: number[][][];
  hidden: number[];
}

export type PlanChange =
  | PlanState
  /** The author's sentence for some facts; null gives them back to the engines. */
  | { facts: number[]; text: string | null }
  /** Triples that are left out. */
  | { include: number[] }
  /** An orphan's text. */
  | { discard: string }
  | 'undo'
  | 'redo';
