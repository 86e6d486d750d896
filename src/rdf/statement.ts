import type { Graph } from './graph';
import type { Span } from './lines';
import type { Term } from './terms';

export type Role = 'subject' | 'predicate' | 'object';

/**
 * From a subject to its full stop, or to where reading it failed. In RDF/XML and JSON-LD, where nodes nest, it is a
 * stretch of text about one subject, and the spans of its triples may reach outside it.
 */
export interface Statement extends Span {
  subject: Term;
  /** Whether it ends in its own full stop. */
  whole: boolean;
  places: Place[];
  /** How many places the earlier statements have. */
  placesBefore: number;
  /** The key of the term that names its graph. Absent in the default graph. */
  graphName?: string;
  /** In a merged graph: where the statement is written. */
  origin?: { file: string; graph: Graph };
}

/** Where a triple is written. The spans are relative to the statement. */
export interface Place extends Record<Role, Span> {
  statement: Statement;
  /** Among the statement's places. */
  number: number;
  triple: Triple;
}

/** A statement that is in no graph yet: its terms are not interned. The spans are relative to it. */
export interface ReadStatement extends Pick<Statement, 'start' | 'end' | 'whole' | 'origin' | 'graphName'> {
  triples: { terms: Record<Role, Term>; spans: Record<Role, Span> }[];
}

export function indexOf({ statement, number }: Place): number {
  return statement.placesBefore + number;
}

export class Triple implements Record<Role, Term> {
  constructor(
    readonly subject: Term,
    readonly predicate: Term,
    readonly object: Term,
    /** In source order. */
    public places: [Place, ...Place[]],
  ) {}

  /** The keys of the names of the graphs that hold it, sorted. The default graph's is empty. */
  get graphNames(): string[] {
    return [...new Set(this.places.map(({ statement }) => statement.graphName ?? ''))].sort();
  }

  /** Differs for each triple and grows in source order. A repeated triple leaves a gap. */
  get index(): number {
    return indexOf(this.places[0]);
  }
}

export function spanOf(place: Place, role: Role): Span {
  return { start: place.statement.start + place[role].start, end: place.statement.start + place[role].end };
}
