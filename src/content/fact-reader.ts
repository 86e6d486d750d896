import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF } from '../rdf/vocabulary';
import { isImplied } from './dbpedia/infobox';
import type { Claim } from './meaning';
import { linkOf } from './folding/node-values';
import { axiomOf } from './owl/axioms';
import { holdsProse } from './predicates';
import predicates from './predicates.json';
import { qualifiedLinkOf } from './folding/qualified-links';
import { IN_NAME, leftOut, Reading, SHOWN, type Data, type Status } from './reading';
import type { Fact } from './fact';
import type { Selection } from './selection';
import { constraintOf, shapeStatus } from './shacl/constraints';
import type { Statuses } from './statuses';
import { wikibaseClaimOf } from './wikibase/claims';
import type { FactBuilder } from './fact-builder';

/** The readers of structures that span several triples, in the order in which they are tried. */
const READERS: ((triple: Triple, reading: Reading) => Claim | undefined)[] = [
  wikibaseClaimOf,
  axiomOf,
  constraintOf,
  (triple, reading) => {
    const link = qualifiedLinkOf(triple, reading) ?? linkOf(triple, reading);
    return link && { is: 'link', ...link };
  },
];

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
      const fact = status ? undefined : this.read(triple, selected, root, statuses);
      if (!fact) {
        statuses.set(triple, status ?? SHOWN);
        continue;
      }
      for (const part of fact.triples) used.add(part);
      const key = JSON.stringify([
        fact.subject.key,
        (fact.prose && holdsProse(fact.predicate)) || fact.run,
        fact.triples.length > 1 || triple.object.termType === 'BlankNode' ? triple.index : fact.object.text,
        fact.object.unit,
      ]);
      if (facts.has(key)) statuses.set(triple, leftOut('duplicate'));
      else facts.set(key, fact);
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
    if (isImplied(triple, this.data.graph, selected)) return leftOut('duplicate');
    const inWording = shapeStatus(triple, this.data, selected);
    if (inWording) return inWording;
    return root && this.statuses.isSaidInversely(triple) ? leftOut('duplicate') : undefined;
  }

  /** Undefined for a triple that is said by its object's name, as in "Ada's address". */
  private read(
    triple: Triple,
    selected: Set<Triple>,
    root: Term | null,
    statuses: Map<Triple, Status>,
  ): Fact | undefined {
    for (const reader of READERS) {
      const reading = new Reading(this.data);
      reading.said.push(triple);
      const claim = reader(triple, reading);
      if (!claim || !reading.said.every((part) => selected.has(part))) continue;
      for (const [part, status] of reading.skipped) statuses.set(part, status);
      return this.facts.factFor([triple, ...reading.said.filter((part) => part !== triple)], claim, root);
    }
    const { object } = triple;
    const isInName =
      this.data.ownership.link(object) === triple &&
      !this.data.labels.of(object) &&
      this.data.entities.blanks.of(object).saysLink;
    return isInName && this.data.graph.about(object).some((own) => selected.has(own))
      ? undefined
      : this.facts.factOf(triple, root);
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
