import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF } from '../rdf/vocabulary';
import type { Claim, Link } from './meaning';
import { isType } from './folding/fields';
import { linkOf } from './folding/node-values';
import { axiomOf } from './owl/axioms';
import { holdsProse } from './predicates';
import predicates from './predicates.json';
import { liftedLinkOf } from './folding/lifted-links';
import { orderedItemsOf } from './folding/ordered-items';
import { IN_NAME, leftOut, Reading, SHOWN, type Data, type Status } from './reading';
import type { Fact } from './fact';
import type { Selection } from './selection';
import { constraintOf, shapeStatus } from './shacl/constraints';
import { oslcConstraintOf } from './shacl/oslc';
import type { Statuses } from './statuses';
import { wikibaseClaimOf } from './wikibase/claims';
import type { FactBuilder } from './fact-builder';

function claimOf(link: Link | undefined): Claim | undefined {
  return link && { is: 'link', ...link };
}

/** The readers of structures that span several triples, in the order in which they are tried. */
const READERS: ((triple: Triple, reading: Reading) => Claim | undefined)[] = [
  wikibaseClaimOf,
  axiomOf,
  constraintOf,
  oslcConstraintOf,
  (triple, reading) => claimOf(orderedItemsOf(triple, reading)),
  (triple, reading) => claimOf(liftedLinkOf(triple, reading) ?? linkOf(triple, reading)),
];

interface Scope extends Pick<Selection, 'statuses'> {
  selected: ReadonlySet<Triple>;
  root: Term | null;
  wanted?: ReadonlySet<Triple>;
}

/** Decides which triples make up each fact, and which need none. */
export class FactReader {
  constructor(
    private readonly data: Data,
    private readonly statuses: Statuses,
    private readonly facts: FactBuilder,
  ) {}

  /** Reads a selection's triples as facts, and gives the others their statuses. */
  readAll({ triples, statuses, subject: root }: Selection, wanted?: ReadonlySet<Triple>): Fact[] {
    const selected = new Set(triples);
    const used = new Set<Triple>();
    const facts = new Map<string, Fact>();
    for (const triple of triples) {
      if (used.has(triple) || statuses.has(triple)) continue;
      const own = this.statuses.of(triple);
      const status = this.isImpliedType(triple)
        ? leftOut('duplicate')
        : ((own === IN_NAME && wanted?.has(triple) ? undefined : own) ??
          this.statusAmong(triple, selected, root, statuses));
      const read = status ? [] : this.read(triple, { selected, root, statuses, wanted });
      if (read.length === 0) statuses.set(triple, status ?? SHOWN);
      for (const fact of read) {
        const [first] = fact.triples;
        for (const part of fact.triples) used.add(part);
        const key = JSON.stringify([
          fact.subject.key,
          (fact.prose && holdsProse(fact.predicate)) || fact.run,
          fact.triples.length > 1 || first.object.termType === 'BlankNode' ? first.index : fact.object.text,
          fact.object.unit,
        ]);
        if (facts.has(key)) statuses.set(first, leftOut('duplicate'));
        else facts.set(key, fact);
      }
    }
    return [...facts.values()];
  }

  /** A status that depends on what else is being described. */
  private statusAmong(
    triple: Triple,
    selected: Set<Triple>,
    root: Term | null,
    statuses: Map<Triple, Status>,
  ): Status | undefined {
    const owner = this.data.ownership.link(triple.subject);
    const inherited = owner && statuses.get(owner);
    if (inherited?.status === 'left-out' || inherited === IN_NAME) return inherited;

    const inWording = shapeStatus(triple, this.data, selected);
    if (inWording) return inWording;
    return root && this.statuses.isSaidInversely(triple) ? leftOut('duplicate') : undefined;
  }

  /** A triple's fact, and those lifted out of its object. None for one that is said by its object's name, as in "Ada's address". */
  private read(triple: Triple, { selected, root, statuses, wanted }: Scope): Fact[] {
    for (const reader of READERS) {
      const reading = new Reading(this.data);
      reading.said.push(triple);
      const claim = reader(triple, reading);
      if (!claim || !reading.said.every((part) => selected.has(part))) continue;
      // What an author has written a sentence about stays a fact.
      for (const [part, status] of reading.skipped)
        if (!root || !wanted?.has(part) || isType(part)) statuses.set(part, status);
      // A fact that was lifted out of another comes first, and keeps its triples.
      const taken = new Set([triple]);
      const untaken = (parts: readonly Triple[]): Triple[] =>
        parts.filter((part) => !taken.has(part) && taken.add(part));
      const others = reading.lifted.flatMap(({ stated, triples, link }) => {
        const [first, ...more] = untaken(triples);
        return first ? this.facts.factFor([first, ...more], { is: 'link', ...link }, root, stated) : [];
      });
      return [this.facts.factFor([triple, ...untaken(reading.said)], claim, root, reading.stated), ...others];
    }
    const { object } = triple;
    const isInName =
      this.data.ownership.link(object) === triple &&
      !this.data.labels.of(object) &&
      this.data.entities.blanks.of(object).saysLink;
    return isInName && this.data.graph.about(object).some((own) => selected.has(own))
      ? []
      : [this.facts.factOf(triple, root)];
  }

  /** Like any more general type, the class of all things is said by a more specific one. */
  private isImpliedType({ subject, predicate, object }: Triple): boolean {
    const isUniversal = (term: Term): boolean =>
      predicates.universalClasses.includes(canonicalIri(term.value));
    return (
      predicate.value === `${RDF}type` &&
      isUniversal(object) &&
      this.data.graph.about(subject).some((own) => own.predicate === predicate && !isUniversal(own.object))
    );
  }
}
