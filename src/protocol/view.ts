import type { Range, Result } from '../describe/result';

/** Where a triple's predicate and object are written. */
export interface TriplePlace {
  predicate: Range;
  object: Range;
}

/** What the panel shows: one description, or none where the file has no subject. */
export interface View {
  uri: string;
  /** The document's version. The result's triple numbers hold for this version only. */
  version: number;
  result: Result;
  /** For each of the result's triples. */
  places: TriplePlace[];
  /** Absent for a selection, whose plan cannot be changed. */
  subject?: {
    key: string;
    /** From 1. */
    number: number;
    of: number;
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

export type PlanChange = PlanState | 'undo' | 'redo';
