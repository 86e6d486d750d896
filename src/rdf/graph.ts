import { Lines, type Span } from './lines';
import type { Term, TripleTerm } from './terms';

export type Syntax = 'turtle' | 'ntriples';

export type Role = 'subject' | 'predicate' | 'object';

/** From a subject to its full stop, or to where reading it failed. */
export interface Statement extends Span {
  subject: Term;
  /** Whether it ends in its own full stop. */
  whole: boolean;
  places: Place[];
  /** In a merged graph: where the statement is written. */
  origin?: { file: string; graph: Graph };
}

/** Where a triple is written. The spans are relative to the statement. */
export interface Place extends Record<Role, Span> {
  statement: Statement;
  triple: Triple;
}

export interface Triple extends Record<Role, Term> {
  /** Its number among the distinct triples, in source order. */
  index: number;
  places: [Place, ...Place[]];
}

export interface ReadError extends Span {
  code: 'syntax-error' | 'limit-exceeded';
  message: string;
}

export interface PrefixDeclaration extends Span {
  prefix: string;
  iri: string;
}

export function spanOf(place: Place, role: Role): Span {
  return { start: place.statement.start + place[role].start, end: place.statement.start + place[role].end };
}

function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** The triples of one source text, with their places in it. */
export class Graph {
  readonly lines: Lines;
  readonly triples: Triple[] = [];
  readonly statements: Statement[] = [];
  readonly prefixes: PrefixDeclaration[] = [];
  readonly errors: ReadError[] = [];
  private readonly terms = new Map<string, Term>();
  private readonly byKey = new Map<string, Triple>();
  private readonly bySubject = new Map<Term, Triple[]>();
  private readonly byObject = new Map<Term, Triple[]>();

  constructor(
    readonly text: string,
    readonly syntax: Syntax,
    readonly baseIri: string,
  ) {
    this.lines = new Lines(text);
  }

  intern<T extends Term>(term: T): T {
    const known = this.terms.get(term.key);
    if (!known) this.terms.set(term.key, term);
    return (known ?? term) as T;
  }

  term(key: string): Term | undefined {
    return this.terms.get(key);
  }

  add(
    { key, subject, predicate, object }: TripleTerm,
    statement: Statement,
    spans: Record<Role, Span>,
  ): void {
    const known = this.byKey.get(key);
    const triple = known ?? ({ index: this.triples.length, subject, predicate, object } as Triple);
    const place = { statement, triple, ...spans };
    statement.places.push(place);
    if (known) {
      known.places.push(place);
      return;
    }
    triple.places = [place];
    this.triples.push(triple);
    this.byKey.set(key, triple);
    append(this.bySubject, subject, triple);
    append(this.byObject, object, triple);
  }

  /** In source order. */
  subjects(): Term[] {
    return [...this.bySubject.keys()];
  }

  about(subject: Term): readonly Triple[] {
    return this.bySubject.get(subject) ?? [];
  }

  pointingAt(object: Term): readonly Triple[] {
    return this.byObject.get(object) ?? [];
  }

  /** The last statement that starts at or before the offset. */
  statementAt(offset: number): Statement | undefined {
    return this.statements.findLast((statement) => statement.start <= offset);
  }
}
