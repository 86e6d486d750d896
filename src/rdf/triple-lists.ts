import { firstWhere } from './sorted';
import type { Triple } from './statement';
import type { Term } from './terms';

/** Up to so many triples are searched one by one. */
export const FEW = 24;

const NONE: readonly Triple[] = [];

/** For each term, the triples that have it in one role, in source order. */
export class TripleLists {
  private readonly lists = new Map<Term, Triple[]>();
  private readonly grouped = new Map<Term, Map<Term, Triple[]>>();

  constructor(private readonly role: 'subject' | 'object') {}

  of(term: Term): readonly Triple[] {
    return this.lists.get(term) ?? NONE;
  }

  byPredicate(term: Term): ReadonlyMap<Term, readonly Triple[]> {
    const list = this.of(term);
    let groups = list.length > FEW ? this.grouped.get(term) : undefined;
    if (groups) return groups;
    groups = new Map();
    for (const triple of list)
      if (!groups.get(triple.predicate)?.push(triple)) groups.set(triple.predicate, [triple]);
    if (list.length > FEW) this.grouped.set(term, groups);
    return groups;
  }

  predicatesOf(term: Term): Term[] {
    const list = this.of(term);
    if (list.length > FEW) return [...this.byPredicate(term).keys()];
    const predicates: Term[] = [];
    for (const { predicate } of list) if (!predicates.includes(predicate)) predicates.push(predicate);
    return predicates;
  }

  terms(): Term[] {
    return [...this.lists.keys()];
  }

  append(triple: Triple): void {
    const list = this.lists.get(triple[this.role]);
    if (this.grouped.size > 0) this.grouped.delete(triple[this.role]);
    if (list) list.push(triple);
    else this.lists.set(triple[this.role], [triple]);
  }

  /**
   * Call this before some triples, all with an index from `low` to below `high`, get other places. What it returns is
   * to be called afterwards: it sorts them in again, and gives the terms whose lists are no longer the same.
   */
  reorder(triples: Iterable<Triple>, low: number, high: number): (gone: ReadonlySet<Triple>) => Term[] {
    const stretches = new Map<Term, { from: number; to: number; members: Set<Triple> }>();
    for (const triple of triples) {
      const term = triple[this.role];
      let stretch = stretches.get(term);
      if (!stretch) {
        const list = this.of(term);
        const from = firstWhere(list, ({ index }) => index >= low);
        const to = firstWhere(list, ({ index }) => index >= high);
        stretches.set(term, (stretch = { from, to, members: new Set(list.slice(from, to)) }));
      }
      stretch.members.add(triple);
    }
    return (gone) =>
      [...stretches].flatMap(([term, { from, to, members }]) => {
        const list = this.of(term);
        const now = [...members].filter((triple) => !gone.has(triple)).sort((a, b) => a.index - b.index);
        if (now.length === to - from && now.every((triple, i) => triple === list[from + i])) return [];
        const changed = list.slice(0, from).concat(now, list.slice(to));
        this.grouped.delete(term);
        if (changed.length > 0) this.lists.set(term, changed);
        else this.lists.delete(term);
        return term;
      });
  }
}
