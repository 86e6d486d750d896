import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF } from '../rdf/vocabulary';
import type { Claim, Link } from './meaning';
import { disputedWith } from './datasets/disagreements';
import { isType } from './folding/fields';
import { linkOf } from './folding/node-values';
import { axiomOf } from './owl/axioms';
import { holdsProse } from './predicates';
import predicates from './predicates.json';
import { liftedLinkOf } from './folding/lifted-links';
import { orderedItemsOf } from './folding/ordered-items';
import { IN_NAME, leftOut, Reading, reasonOf, SHOWN, type Data, type Status } from './reading';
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

/** How the facts were divided when the author wrote sentences for some of them, perhaps under another release. */
export interface Division {
  /** The triples of the author's sentences. */
  written: ReadonlySet<Triple>;
  /** Triples that were other facts. A sentence would replace them unsaid, if they were folded into its fact. */
  others: ReadonlySet<Triple>;
}

function straddles({ triples }: Fact, { written, others }: Division): boolean {
  return triples.some((one) => written.has(one)) && triples.some((one) => others.has(one));
}

/** A value with parts is like no other, and goes by its triple's number. */
function valueKeyOf({ triples, object }: Fact): string | number {
  const [first] = triples;
  return triples.length > 1 || first.object.termType === 'BlankNode' ? first.index : object.text;
}

interface Scope extends Pick<Selection, 'statuses'> {
  selected: Pick<ReadonlySet<Triple>, 'has'>;
  root: Term | null;
  wanted?: ReadonlySet<Triple>;
  division?: Division;
}

/** Decides which triples make up each fact, and which need none. */
export class FactReader {
  constructor(
    private readonly data: Data,
    private readonly statuses: Statuses,
    private readonly facts: FactBuilder,
  ) {}

  /** Reads a selection's triples as facts, and gives the others their statuses. */
  readAll(
    { triples, statuses, subject: root }: Selection,
    wanted?: ReadonlySet<Triple>,
    division?: Division,
  ): Fact[] {
    const selected = new Set(triples);
    const used = new Set<Triple>();
    const facts: Fact[] = [];
    const byValue = new Map<string | number, Fact>();
    const keys = new Set<string>();
    for (const triple of triples) {
      if (used.has(triple) || statuses.has(triple)) continue;
      const own = this.statuses.of(triple);
      const isSpared =
        (own === IN_NAME && wanted?.has(triple)) ||
        ((own === IN_NAME || reasonOf(own) === 'duplicate') && this.leadsToWritten(triple, division));
      const status = this.isImpliedType(triple)
        ? leftOut('duplicate')
        : ((isSpared ? undefined : own) ?? this.statusAmong(triple, selected, root, statuses));
      const read = status ? [] : this.read(triple, { selected, root, statuses, wanted, division });
      if (read.length === 0) statuses.set(triple, status ?? SHOWN);
      for (const fact of read) {
        const [first] = fact.triples;
        for (const part of fact.triples) used.add(part);
        const value = valueKeyOf(fact);
        const earlier = byValue.get(value);
        // Most values come up once, and then need no key.
        if (earlier) keys.add(this.keyOf(earlier));
        byValue.set(value, fact);
        if (earlier && keys.has(this.keyOf(fact))) statuses.set(first, leftOut('duplicate'));
        else facts.push(fact);
      }
    }
    return facts;
  }

  /** Equal for facts that say the same. */
  private keyOf(fact: Fact): string {
    const [first] = fact.triples;
    return JSON.stringify([
      fact.subject.key,
      (fact.prose && holdsProse(fact.predicate)) || fact.run,
      valueKeyOf(fact),
      fact.object.unit,
      disputedWith(first, this.data).length > 0 && first.graphNames,
    ]);
  }

  /** The fact that a triple begins, with all that folds into it. */
  readOne(triple: Triple): Fact {
    const [fact] = this.read(triple, { selected: { has: () => true }, root: null, statuses: new Map() });
    return fact ?? this.facts.factOf(triple, null);
  }

  /** Whether a triple's object is a part, and the author has written a sentence about it or something in it. */
  private leadsToWritten(triple: Triple, division: Division | undefined): boolean {
    const { ownership } = this.data;
    return (
      division !== undefined &&
      ownership.link(triple.object) === triple &&
      [triple, ...ownership.triplesOf(triple.object)].some((own) => division.written.has(own))
    );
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
  private read(triple: Triple, { selected, root, statuses, wanted, division }: Scope): Fact[] {
    for (const reader of READERS) {
      const reading = new Reading(this.data);
      reading.said.push(triple);
      const claim = reader(triple, reading);
      if (!claim || !reading.said.every((part) => selected.has(part))) continue;
      // A fact that was lifted out of another comes first, and keeps its triples.
      const taken = new Set([triple]);
      const untaken = (parts: readonly Triple[]): Triple[] =>
        parts.filter((part) => !taken.has(part) && taken.add(part));
      const others = reading.lifted.flatMap(({ stated, triples, link }) => {
        const [first, ...more] = untaken(triples);
        return first ? this.facts.factFor([first, ...more], { is: 'link', ...link }, root, stated) : [];
      });
      const read = [
        this.facts.factFor([triple, ...untaken(reading.said)], claim, root, reading.stated),
        ...others,
      ];
      // Folding would join values that belong to different graphs.
      if ([...taken].some((part) => part !== triple && disputedWith(part, this.data).length > 0)) continue;
      if (division && claim.is === 'link' && read.some((fact) => straddles(fact, division))) continue;
      // What an author has written a sentence about stays a fact.
      for (const [part, status] of reading.skipped)
        if (!root || !wanted?.has(part) || isType(part)) statuses.set(part, status);
      return read;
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
