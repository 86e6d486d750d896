import type { Triple } from '../rdf/graph';
import { leftOut, SHOWN, type Reason, type Status } from '../content/reading';
import type { Fact } from '../content/fact';

/** Drops facts, and records why as their triples' status. */
export class DroppedFacts {
  /** The facts that were dropped for length. */
  readonly cut: Fact[] = [];

  constructor(
    private readonly statuses: Map<Triple, Status>,
    /** What the author brought in, or wrote a sentence about. */
    private readonly wanted: ReadonlySet<Triple>,
  ) {}

  isWanted({ triples }: Fact): boolean {
    return triples.some((triple) => this.wanted.has(triple));
  }

  drop(facts: readonly Fact[], reason: Reason | 'shown'): void {
    if (reason === 'over-budget') for (const fact of facts) this.cut.push(fact);
    for (const triple of facts.flatMap((fact) => fact.triples))
      this.statuses.set(triple, reason === 'shown' ? SHOWN : leftOut(reason));
  }

  keep(facts: Fact[], isDropped: (fact: Fact) => boolean, reason: Reason | 'shown'): Fact[] {
    const dropped = facts.filter((fact) => isDropped(fact) && !this.isWanted(fact));
    if (dropped.length === 0) return facts;
    this.drop(dropped, reason);
    const gone = new Set(dropped);
    return facts.filter((fact) => !gone.has(fact));
  }
}
