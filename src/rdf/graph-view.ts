import { Graph, type GraphChange, type Triple } from './graph';
import type { Term } from './terms';

type End = 'subject' | 'object';

const NO_CHANGE: GraphChange = {
  about: [],
  pointingAt: [],
  isPredicate: [],
  orderOf: [],
  added: [],
  removed: [],
};

/**
 * A graph without some of its triples. It shares its terms and triples with the whole graph, and answers every
 * question about them as if the missing ones had never been written. Ask the whole graph about the text.
 */
export class GraphView extends Graph {
  private missing: ReadonlySet<Triple> = new Set();
  /** The terms that are the subject, or the object, of a missing triple. */
  private ends: Record<End, Set<Term>> = { subject: new Set(), object: new Set() };
  /** The whole graph replaces a list when it changes, so the list itself is the key. */
  private filtered = new WeakMap<readonly Triple[], readonly Triple[]>();

  constructor(private readonly whole: Graph) {
    super('', whole.syntax, whole.baseIri);
    Object.assign(this, { prefixes: whole.prefixes });
  }

  /** Replaces the set of missing triples, and tells the watcher which terms that affects. */
  leaveOut(missing: ReadonlySet<Triple>): void {
    const before = this.missing;
    const differing = [...missing, ...before].filter((triple) => missing.has(triple) !== before.has(triple));
    if (differing.length === 0) return;
    this.missing = missing;
    this.filtered = new WeakMap();
    const termsAt = (end: End): Set<Term> => new Set([...missing].map((triple) => triple[end]));
    this.ends = { subject: termsAt('subject'), object: termsAt('object') };
    const graphsOf = ({ graphNames }: Triple): Term[] =>
      graphNames.flatMap((key) => this.whole.term(key) ?? []);
    const added = [
      ...new Set(differing.flatMap((triple) => [triple.subject, triple.object, ...graphsOf(triple)])),
    ];
    this.watcher?.changed({ ...NO_CHANGE, added });
  }

  /** Passes an edit of the whole graph on to the watcher. */
  changed(change: GraphChange): void {
    // A term that only missing triples had may have gained a triple, or lost its last other one.
    const touched = [...change.about, ...change.pointingAt, ...change.isPredicate].filter((term) =>
      this.isAffected(term),
    );
    this.watcher?.changed({ ...change, added: [...change.added, ...touched] });
  }

  override get triples(): readonly Triple[] {
    return this.kept(this.whole.triples);
  }

  override term(key: string): Term | undefined {
    const term = this.whole.term(key);
    if (term && this.isInUse(term)) return term;
    this.watcher?.asked('about', key);
    return undefined;
  }

  override *terms(): Iterable<Term> {
    for (const term of this.whole.terms()) if (this.isInUse(term)) yield term;
  }

  override subjects(): Term[] {
    return this.whole.subjects().filter((subject) => this.about(subject).length > 0);
  }

  override orderOf(subject: Term): number {
    this.watcher?.asked('orderOf', subject.key);
    return this.whole.orderOf(subject);
  }

  override about(subject: Term): readonly Triple[] {
    this.watcher?.asked('about', subject.key);
    const all = this.whole.about(subject);
    return this.ends.subject.has(subject) ? this.kept(all) : all;
  }

  override pointingAt(object: Term): readonly Triple[] {
    this.watcher?.asked('pointingAt', object.key);
    const all = this.whole.pointingAt(object);
    return this.ends.object.has(object) ? this.kept(all) : all;
  }

  override aboutBy(subject: Term, predicate: string): readonly Triple[] {
    this.watcher?.asked('about', subject.key);
    const all = this.whole.aboutBy(subject, predicate);
    return this.ends.subject.has(subject) ? this.kept(all) : all;
  }

  override predicatesOf(subject: Term): Term[] {
    const own = this.about(subject);
    return this.ends.subject.has(subject) ? predicatesIn(own) : this.whole.predicatesOf(subject);
  }

  override predicatesTo(object: Term): Term[] {
    const incoming = this.pointingAt(object);
    return this.ends.object.has(object) ? predicatesIn(incoming) : this.whole.predicatesTo(object);
  }

  override contentOf(name: Term): Triple[] {
    this.watcher?.asked('about', name.key);
    return this.whole.contentOf(name).filter((triple) => !this.missing.has(triple));
  }

  override get hasNamedGraphs(): boolean {
    return this.whole.hasNamedGraphs;
  }

  override isPredicate(term: Term): boolean {
    this.watcher?.asked('isPredicate', term.key);
    return this.whole.isPredicate(term);
  }

  private isAffected(term: Term): boolean {
    return this.ends.subject.has(term) || this.ends.object.has(term);
  }

  private isInUse(term: Term): boolean {
    const { whole } = this;
    return (
      !this.isAffected(term) ||
      this.kept(whole.about(term)).length + this.kept(whole.pointingAt(term)).length > 0 ||
      whole.isPredicate(term)
    );
  }

  private kept(triples: readonly Triple[]): readonly Triple[] {
    let kept = this.filtered.get(triples);
    if (!kept) this.filtered.set(triples, (kept = triples.filter((triple) => !this.missing.has(triple))));
    return kept;
  }
}

const predicateLists = new WeakMap<readonly Triple[], Term[]>();

function predicatesIn(triples: readonly Triple[]): Term[] {
  let predicates = predicateLists.get(triples);
  predicates ??= [...new Set(triples.map(({ predicate }) => predicate))];
  predicateLists.set(triples, predicates);
  return [...predicates];
}
