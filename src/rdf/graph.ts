import { Lines, type Span } from './lines';
import { firstWhere, replaceRange } from './sorted';
import { indexOf, Triple, type Place, type ReadStatement, type Role, type Statement } from './statement';
import type { Syntax } from './syntaxes';
import { tripleTerm, type Term } from './terms';
import { FEW, TripleLists } from './triple-lists';

export { spanOf, Triple, type Place, type Role, type Statement } from './statement';

export interface ReadError extends Span {
  code: 'syntax-error' | 'limit-exceeded' | 'missing-context' | 'ignored-data';
  message: string;
  /** Of a missing context. */
  address?: string;
}

export interface PrefixDeclaration extends Span {
  prefix: string;
  iri: string;
}

/** What can be asked about a term. `about` also stands for whether the graph has the term at all, and for what a named graph holds. */
export type Aspect = 'about' | 'pointingAt' | 'isPredicate' | 'orderOf';

/** What an edit did to a graph: for each aspect, the terms for which the answer may be another now. */
export interface GraphChange extends Record<Aspect, Term[]> {
  added: Term[];
  removed: Term[];
}

/** Learns what is asked of a graph, and which answers an edit changed. */
export interface Watcher {
  asked(aspect: Aspect, key: string): void;
  changed(change: GraphChange): void;
}

/** Gives whether the count went from or to nothing. */
function count(counts: Map<Term, number>, term: Term, step: 1 | -1): boolean {
  const before = counts.get(term) ?? 0;
  if (before + step === 0) counts.delete(term);
  else counts.set(term, before + step);
  return before === 0 || before + step === 0;
}

/** The subject that a statement opens with. Its first triple may be that of a list cell or an annotation instead. */
function subjectOf(triples: ReadStatement['triples']): Term {
  // The predicates of list cells and reifiers are not written, and so have their objects' spans.
  const written = triples.filter(({ spans }) => spans.predicate.start !== spans.object.start);
  const first = (written.length > 0 ? written : triples.slice(-1)).reduce((best, triple) =>
    triple.spans.subject.start <= best.spans.subject.start ? triple : best,
  );
  return first.terms.subject;
}

/** The triples of one source text, with their places in it. Those of all its named graphs are taken together. */
export class Graph {
  readonly lines: Lines;
  readonly statements: Statement[] = [];
  readonly prefixes: PrefixDeclaration[] = [];
  readonly errors: ReadError[] = [];
  /** What the syntax allows, but gives no triple for. */
  readonly warnings: ReadError[] = [];
  watcher: Watcher | undefined;
  /** A view of this graph that follows its edits. It is told after the watcher. */
  view: Pick<Watcher, 'changed'> | undefined;
  private readonly byKey = new Map<string, Term>();
  private readonly bySubject = new TripleLists('subject');
  private readonly byObject = new TripleLists('object');
  /** How many triples have a term as their predicate. */
  private readonly asPredicate = new Map<Term, number>();
  /** The triple terms that have a term as a part. */
  private readonly asPart = new Map<Term, Set<Term>>();
  /** For finding one triple where both its subject and its object have many. */
  private readonly crowded = new Map<Term, Map<string, Triple>>();
  /** The statements of each named graph, by the key of its name. */
  private readonly byGraphName = new Map<string, Set<Statement>>();
  private listed: Triple[] | undefined;

  constructor(
    public text: string,
    readonly syntax: Syntax,
    readonly baseIri: string,
  ) {
    this.lines = new Lines(text);
  }

  /** The distinct triples, in source order. */
  get triples(): readonly Triple[] {
    if (!this.listed) {
      this.listed = [];
      for (const { places } of this.statements)
        for (const place of places) if (place === place.triple.places[0]) this.listed.push(place.triple);
    }
    return this.listed;
  }

  term(key: string): Term | undefined {
    const term = this.byKey.get(key);
    if (!term) this.watcher?.asked('about', key);
    return term;
  }

  /** In no particular order. */
  terms(): Iterable<Term> {
    return this.byKey.values();
  }

  /** In source order. */
  subjects(): Term[] {
    return this.bySubject.terms().sort((a, b) => this.orderOf(a) - this.orderOf(b));
  }

  /** Grows with the place where a term is first a subject. */
  orderOf(subject: Term): number {
    this.watcher?.asked('orderOf', subject.key);
    return this.bySubject.of(subject)[0]?.index ?? -1;
  }

  about(subject: Term): readonly Triple[] {
    this.watcher?.asked('about', subject.key);
    return this.bySubject.of(subject);
  }

  pointingAt(object: Term): readonly Triple[] {
    this.watcher?.asked('pointingAt', object.key);
    return this.byObject.of(object);
  }

  /** A subject's triples with one predicate. Unlike a search of `about`, this is quick for a hub too. */
  aboutBy(subject: Term, predicate: string): readonly Triple[] {
    const own = this.about(subject);
    return own.length <= FEW
      ? own.filter((triple) => triple.predicate.value === predicate)
      : (this.bySubject.byPredicate(subject).get(this.byKey.get(`<${predicate}>`) as Term) ?? []);
  }

  /** Each of a subject's predicates once. */
  predicatesOf(subject: Term): Term[] {
    this.watcher?.asked('about', subject.key);
    return this.bySubject.predicatesOf(subject);
  }

  /** Each of the predicates that point at an object once. */
  predicatesTo(object: Term): Term[] {
    this.watcher?.asked('pointingAt', object.key);
    return this.byObject.predicatesOf(object);
  }

  /** The triples from one node to another. */
  between(subject: Term, object: Term): Triple[] {
    const [own, incoming] = [this.about(subject), this.pointingAt(object)];
    return (own.length < incoming.length ? own : incoming).filter(
      (triple) => triple.subject === subject && triple.object === object,
    );
  }

  /** The triple terms that have a term as their subject, predicate or object. */
  termsQuoting(part: Term): Term[] {
    return [...(this.asPart.get(part) ?? [])];
  }

  /** The triples of the named graph that a term names, if any, in no particular order. */
  contentOf(name: Term): Triple[] {
    this.watcher?.asked('about', name.key);
    const statements = [...(this.byGraphName.get(name.key) ?? [])];
    return [...new Set(statements.flatMap(({ places }) => places.map(({ triple }) => triple)))];
  }

  get hasNamedGraphs(): boolean {
    return this.byGraphName.size > 0;
  }

  get predicateCount(): number {
    return this.asPredicate.size;
  }

  isPredicate(term: Term): boolean {
    this.watcher?.asked('isPredicate', term.key);
    return this.asPredicate.has(term);
  }

  /** How many statements start at or before the offset. */
  statementsUpTo(offset: number): number {
    return firstWhere(this.statements, ({ start }) => start > offset);
  }

  /** The last statement that starts at or before the offset. */
  statementAt(offset: number): Statement | undefined {
    return this.statements[this.statementsUpTo(offset) - 1];
  }

  append(read: ReadStatement): void {
    const statement = this.statementOf(read, this.placesBefore(this.statements.length), (terms, place) => {
      const known = this.find(terms);
      known?.places.push(place);
      if (known) return known;
      const triple = new Triple(terms.subject, terms.predicate, terms.object, [place]);
      this.bySubject.append(triple);
      this.byObject.append(triple);
      this.crowded.get(triple.subject)?.set(triple.predicate.key + triple.object.key, triple);
      count(this.asPredicate, triple.predicate, 1);
      return triple;
    });
    this.statements.push(statement);
    this.listed = undefined;
  }

  /**
   * Puts other statements in the place of those from `from` to below `to`, and moves the later ones by `shift`.
   * A term or a triple that is there before and after stays the same object.
   */
  replace(from: number, to: number, reads: readonly ReadStatement[], shift: number): void {
    const [start, end] = [this.placesBefore(from), this.placesBefore(to)];
    const places = new Map<Triple, Place[]>();
    let [low, high] = [start, end];
    const placesOf = (triple: Triple): Place[] => {
      let kept = places.get(triple);
      if (!kept) {
        kept = triple.places.filter((place) => indexOf(place) < start || indexOf(place) >= end);
        places.set(triple, kept);
        for (const index of kept.map(indexOf))
          [low, high] = [Math.min(low, index), Math.max(high, index + 1)];
      }
      return kept;
    };
    const replaced = this.statements.slice(from, to);
    for (const old of replaced) {
      for (const { triple } of old.places) placesOf(triple);
      if (old.graphName) this.byGraphName.get(old.graphName)?.delete(old);
    }

    const added: Term[] = [];
    const created = new Map<string, Triple>();
    const tripleFor = (terms: Record<Role, Term>, place: Place): Triple => {
      const { subject, predicate, object } = terms;
      const { key } = tripleTerm(subject, predicate, object);
      let triple = this.find(terms) ?? created.get(key);
      if (!triple) {
        created.set(key, (triple = new Triple(subject, predicate, object, [place])));
        places.set(triple, []);
      }
      placesOf(triple).push(place);
      return triple;
    };
    let next = start;
    const fresh = reads.map((read) =>
      this.statementOf(read, (next += read.triples.length) - read.triples.length, tripleFor, added),
    );
    const sortSubjects = this.bySubject.reorder(places.keys(), low, high);
    const sortObjects = this.byObject.reorder(places.keys(), low, high);

    for (let i = to, later; (later = this.statements[i]); i++) {
      later.start += shift;
      later.end += shift;
      later.placesBefore += next - end;
    }
    replaceRange(this.statements, from, to, fresh);
    this.listed = undefined;
    // A triple that is gone keeps its last place, for work on the old text that has yet to notice.
    const gone = new Set<Triple>();
    for (const [triple, own] of places) {
      if (own.length === 0) gone.add(triple);
      else triple.places = own.sort((a, b) => indexOf(a) - indexOf(b)) as Triple['places'];
    }

    const [about, pointingAt] = [sortSubjects(gone), sortObjects(gone)];
    for (const subject of about) this.crowded.delete(subject);
    const isPredicate = [
      ...[...created.values()].filter(({ predicate }) => count(this.asPredicate, predicate, 1)),
      ...[...gone].filter(({ predicate }) => count(this.asPredicate, predicate, -1)),
    ].map(({ predicate }) => predicate);
    const removed: Term[] = [];
    for (const triple of gone) this.release(triple, removed);
    const orderOf = [...new Set([...places.keys()].map(({ subject }) => subject))];
    // A triple that has moved to another graph is the same triple, so no list of triples shows the change.
    const graphNames = new Set([...replaced, ...fresh].flatMap(({ graphName }) => graphName ?? []));
    if (graphNames.size > 0)
      about.push(...orderOf, ...[...graphNames].flatMap((key) => this.byKey.get(key) ?? []));
    const change = { about, pointingAt, isPredicate, orderOf, added, removed };
    this.watcher?.changed(change);
    this.view?.changed(change);
  }

  private placesBefore(statement: number): number {
    const before = this.statements[statement - 1];
    return before ? before.placesBefore + before.places.length : 0;
  }

  private statementOf(
    { start, end, whole, origin, graphName, triples }: ReadStatement,
    placesBefore: number,
    tripleFor: (terms: Record<Role, Term>, place: Place) => Triple,
    added?: Term[],
  ): Statement {
    const subject = this.intern(subjectOf(triples), added);
    const statement: Statement = { start, end, subject, whole, places: [], placesBefore };
    if (origin) statement.origin = origin;
    if (graphName) {
      statement.graphName = graphName;
      this.byGraphName.set(graphName, (this.byGraphName.get(graphName) ?? new Set()).add(statement));
    }
    statement.places = triples.map(({ terms, spans: { subject, predicate, object } }, number) => {
      // A place and its triple point at each other.
      const place = { statement, number, triple: undefined as unknown as Triple, subject, predicate, object };
      place.triple = tripleFor(this.internParts(terms, added), place);
      return place;
    });
    return statement;
  }

  private find({ subject, predicate, object }: Record<Role, Term>): Triple | undefined {
    const [own, incoming] = [this.bySubject.of(subject), this.byObject.of(object)];
    if (Math.min(own.length, incoming.length) <= FEW)
      return (own.length < incoming.length ? own : incoming).find(
        (triple) => triple.object === object && triple.predicate === predicate && triple.subject === subject,
      );
    let known = this.crowded.get(subject);
    known ??= new Map(own.map((triple) => [triple.predicate.key + triple.object.key, triple]));
    this.crowded.set(subject, known);
    return known.get(predicate.key + object.key);
  }

  private internParts(
    { subject, predicate, object }: Record<Role, Term>,
    added?: Term[],
  ): Record<Role, Term> {
    return {
      subject: this.intern(subject, added),
      predicate: this.intern(predicate, added),
      object: this.intern(object, added),
    };
  }

  private intern(given: Term, added?: Term[]): Term {
    let term = this.byKey.get(given.key);
    if (term) return term;
    term = given;
    if (given.termType === 'Quad') {
      const parts = this.internParts(given, added);
      term = { ...given, ...parts };
      for (const part of Object.values(parts))
        this.asPart.set(part, (this.asPart.get(part) ?? new Set()).add(term));
    }
    this.byKey.set(term.key, term);
    added?.push(term);
    return term;
  }

  /** Forgets those of a triple's terms that nothing uses any more. */
  private release({ subject, predicate, object }: Record<Role, Term>, removed: Term[]): void {
    for (const term of [subject, predicate, object]) {
      const isUsed =
        this.bySubject.of(term).length + this.byObject.of(term).length > 0 ||
        this.asPredicate.has(term) ||
        this.asPart.has(term);
      if (isUsed || !this.byKey.delete(term.key)) continue;
      removed.push(term);
      if (term.termType !== 'Quad') continue;
      for (const part of [term.subject, term.predicate, term.object]) {
        const quoting = this.asPart.get(part);
        if (quoting?.delete(term) && quoting.size === 0) this.asPart.delete(part);
      }
      this.release(term, removed);
    }
  }
}
