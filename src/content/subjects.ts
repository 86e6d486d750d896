import type { Graph } from '../rdf/graph';
import type { Memos } from '../rdf/memos';
import { firstWhere } from '../rdf/sorted';
import type { Term } from '../rdf/terms';

/** A keystroke touches a few subjects, and to find each is quicker than to sort all. */
const MOST_PLACED_SINGLY = 50;

/** Some of a graph's subjects, by a rank and then in source order. An edit moves only those that it bears on. */
export class Subjects {
  private readonly ranks = new Map<Term, number>();
  private readonly unplaced = new Set<Term>();
  private placed: Term[] = [];

  /** A subject without a rank is left out. */
  constructor(
    private readonly graph: Graph,
    memos: Memos,
    rankOf: (subject: Term) => number | undefined,
  ) {
    memos.survey(
      (term) => (term.termType !== 'Literal' && graph.about(term).length > 0 ? rankOf(term) : undefined),
      (term, rank) => {
        if (rank === undefined) this.ranks.delete(term);
        else this.ranks.set(term, rank);
        this.unplaced.add(term);
      },
    );
  }

  has(term: Term): boolean {
    return this.ranks.has(term);
  }

  /** A list that has been given out is never changed. */
  list(): Term[] {
    const { graph, ranks, unplaced } = this;
    if (unplaced.size === 0) return this.placed;
    const compare = (a: Term, b: Term): number =>
      (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0) || graph.orderOf(a) - graph.orderOf(b);
    const fresh = [...unplaced].filter((term) => ranks.has(term));
    let placed = this.placed.slice();
    if (unplaced.size > MOST_PLACED_SINGLY) {
      placed = [...placed.filter((term) => !unplaced.has(term)), ...fresh].sort(compare);
    } else {
      for (const term of unplaced) {
        const at = placed.indexOf(term);
        if (at >= 0) placed.splice(at, 1);
      }
      for (const term of fresh) {
        const at = firstWhere(placed, (other) => compare(other, term) > 0);
        placed.splice(at, 0, term);
      }
    }
    unplaced.clear();
    return (this.placed = placed);
  }
}
