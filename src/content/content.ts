import type { Graph, Role, Triple } from '../rdf/graph';
import { LiveMemos, Memos } from '../rdf/memos';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF, SHACL } from '../rdf/vocabulary';
import { Entities } from './entities';
import { MAX_PASSAGE_FACTS, type Entity, type Locale } from './fact';
import { fieldOf, isImplied } from './infobox';
import { tidyValue } from './infobox-values';
import { isExternalIdentifier } from './known-terms';
import { Labels, oneLine, unlabelledWords } from './labels';
import { entityValue, isSimple, summaryOf, type Claim, type Constraint, type Senses } from './meaning';
import { linkOf, qualifiedLinkOf } from './node-values';
import { axiomOf } from './owl';
import { Ownership } from './ownership';
import { enclosureOf, holdsLinks, holdsProse } from './predicates';
import predicates from './predicates.json';
import { Pruning } from './pruning';
import { leftOut, Reading, SHOWN, type Data, type Status } from './reading';
import { Schema } from './schema';
import { groupBy, type Selection, type SourcedFact } from './selection';
import { constraintOf, targetOf } from './shacl';
import { Statuses } from './statuses';
import { Subjects } from './subjects';
import { isMain, isPlumbing, isStub, wikibaseClaimOf } from './wikibase';
import { isVague } from './word-classes';
import { unwrapped } from './wrapped-text';

export interface ContentOptions {
  locale: Locale;
  /** Graphs that lend their labels and definitions. */
  labelGraphs: readonly Graph[];
  /** The author's names, by IRI. */
  names?: ReadonlyMap<string, string>;
  senses: Senses;
  /** No length budget. */
  all?: boolean;
  /** Triples that are not data, such as a description that was inserted earlier. */
  isBookkeeping: (triple: Triple) => boolean;
  /** Whether the author wants a description of a root that would get none. */
  isAskedFor?: (root: Term) => boolean;
  /** The graph will be edited, and this is to follow it. */
  live?: boolean;
}

/** The readers of structures that span several triples, in the order in which they are tried. */
const READERS: ((triple: Triple, reading: Reading) => Claim | undefined)[] = [
  wikibaseClaimOf,
  axiomOf,
  constraintOf,
  (triple, reading) => {
    const link = reading.attempt(() => qualifiedLinkOf(triple, reading)) ?? linkOf(triple, reading);
    return link && { is: 'link', ...link };
  },
];

/** Equal for constraints that differ in their property alone. */
function sameDemands(claim: Claim): string | undefined {
  if (claim.is !== 'constraint' || !claim.path || claim.path.inverse || claim.conditions) return undefined;
  return JSON.stringify([
    claim.min ?? 0,
    claim.max,
    claim.strict,
    claim.demands.map(({ property, value }) => [property.iri, summaryOf(value)]),
  ]);
}

/** Equal for axioms that differ only in the class of which there is at least one. */
function sameExistence(claim: Claim): string | undefined {
  if (claim.is !== 'subclass' || claim.expression.is !== 'restriction') return undefined;
  const { property, inverse, demand, filler } = claim.expression;
  const isSome =
    typeof demand === 'object' && 'min' in demand && demand.min === 1 && demand.max === undefined;
  return isSome && filler.is === 'named' ? `${property.iri} ${inverse}` : undefined;
}

function demandedIn({ path, demands, conditions }: Constraint): string {
  return (
    path?.property.words ??
    (conditions?.of.map(demandedIn) ?? demands.map(({ value }) => summaryOf(value))).join(', ')
  );
}

function objectOf(claim: Claim, key: string): Entity {
  if (claim.is === 'link' && claim.value.is === 'entity') return claim.value.entity;
  const text =
    claim.is === 'constraint'
      ? demandedIn(claim)
      : summaryOf(claim.is === 'link' ? claim.value : claim.expression);
  return { key, text, kind: 'text' };
}

/** Decides what to say about a graph's subjects, one subject at a time. */
export class Content {
  readonly ownership: Ownership;
  readonly entities: Entities;
  readonly schema: Schema;
  private readonly labels: Labels;
  private readonly statuses: Statuses;
  private readonly data: Data;
  private readonly memos: Memos;
  private described: Subjects | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly options: ContentOptions,
  ) {
    const { locale, labelGraphs, names, senses } = options;
    const memos = (this.memos = options.live ? new LiveMemos(graph) : new Memos(graph));
    const ownership = (this.ownership = new Ownership(graph, memos));
    const labels = (this.labels = new Labels([graph, ...labelGraphs], locale, memos, names));
    const schema = (this.schema = new Schema([graph, ...labelGraphs], labels, memos));
    const entities = (this.entities = new Entities(graph, ownership, labels, schema, senses, locale, memos));
    this.data = {
      graph,
      ownership,
      labels,
      schema,
      entities,
      senses,
      locale,
      statusOf: (triple) => this.statuses.of(triple),
    };
    this.statuses = new Statuses(this.data, options.isBookkeeping, memos);
  }

  /** The nodes that own themselves, in source order, but with a Wikibase export's own items first. */
  roots(): Term[] {
    const roots = this.graph.subjects().filter((node) => this.ownership.rootOf(node) === node);
    const main = new Set(roots.filter((root) => isMain(root, this.graph)));
    return [...main, ...roots.filter((root) => !main.has(root))];
  }

  /** The roots that get a description, in the same order. */
  get subjects(): Subjects {
    return (this.described ??= new Subjects(this.graph, this.memos, (node) =>
      this.ownership.rootOf(node) === node && (this.isDescribed(node) || this.options.isAskedFor?.(node))
        ? Number(!isMain(node, this.graph))
        : undefined,
    ));
  }

  /** A root gets no description if it is an export's machinery, or has nothing of its own to say and serves as a name elsewhere. */
  isDescribed(root: Term): boolean {
    if (isPlumbing(root, this.graph) || isStub(root, this.graph)) return false;
    if (this.graph.pointingAt(root).length === 0) return true;
    const isSilent = this.graph
      .about(root)
      .every(
        (triple) =>
          this.statuses.of(triple) ??
          (this.statuses.isSaidInversely(triple) || this.isVagueType(triple) || this.isTypeInName(triple)),
      );
    return !isSilent;
  }

  /** "Penguin is an agent" is not worth a description. */
  private isVagueType({ subject, predicate, object }: Triple): boolean {
    const isType = predicate.value === `${RDF}type` && this.labels.of(subject) !== undefined;
    return isType && !this.options.all && isVague(this.labels.ofClass(object) ?? '');
  }

  /** "The anonymous pump is a pump" says nothing. */
  private isTypeInName({ subject, predicate, object }: Triple): boolean {
    if (predicate.value !== `${RDF}type` || subject.termType !== 'BlankNode' || this.labels.of(subject))
      return false;
    const noun = this.labels.ofClass(object);
    return noun !== undefined && this.entities.of(subject).text.endsWith(` ${noun}`);
  }

  /** Like any more general type, the class of all things is said by a more specific one. */
  private isImpliedType({ subject, predicate, object }: Triple): boolean {
    const isUniversal = (term: Term): boolean =>
      predicates.universalClasses.includes(canonicalIri(term.value));
    return (
      predicate.value === `${RDF}type` &&
      isUniversal(object) &&
      this.graph.about(subject).some((own) => own.predicate === predicate && !isUniversal(own.object))
    );
  }

  titleOf(root: Term): string {
    const text = this.entities.of(root).text.replace(/^“(.*)”$/, '$1');
    return /^(the|an) /.test(text) && !this.labels.of(root)
      ? text.charAt(0).toUpperCase() + text.slice(1)
      : text;
  }

  /** `wanted` triples are never pruned. */
  select(root: Term, wanted: ReadonlySet<Triple> = new Set()): Selection {
    const triples = this.ownership.triplesOf(root);
    const selection: Selection = {
      subject: root,
      title: this.titleOf(root),
      triples,
      facts: [],
      statuses: new Map(),
    };
    if (!this.isDescribed(root)) {
      const isMachinery = isPlumbing(root, this.graph);
      for (const triple of triples)
        selection.statuses.set(
          triple,
          (!isMachinery && this.statuses.of(triple)) ||
            (this.isTypeInName(triple) && SHOWN) ||
            leftOut(this.statuses.isSaidInversely(triple) ? 'duplicate' : 'bookkeeping'),
        );
      return selection;
    }
    const pruning = new Pruning(this.data, selection.statuses, this.options.all ?? false, wanted);
    const facts = groupBy(this.sift(selection), ({ subject }) => subject.key).flatMap((own) =>
      pruning.apply(own),
    );
    return { ...selection, facts };
  }

  /** The author chose these triples, so nothing is dropped for length. */
  selectTogether(chosen: readonly Triple[]): Selection {
    const selected = new Set(chosen);
    const roots = [...new Set(chosen.map(({ subject }) => this.ownership.rootOf(subject)))].sort((a, b) =>
      this.ownership.compare(a, b),
    );
    const triples = roots
      .flatMap((root) => this.ownership.triplesOf(root))
      .filter((triple) => selected.has(triple));
    const objects = new Set(triples.map(({ object }) => object));
    const first = triples.find(({ subject }) => !objects.has(subject)) ?? triples[0];
    const selection: Selection = {
      subject: null,
      title: first ? this.titleOf(first.subject) : '',
      triples,
      facts: [],
      statuses: new Map(),
    };
    const facts = groupBy(this.sift(selection), ({ run }) => run).flatMap((run) =>
      run.map((fact) => ({ ...fact, runLength: run.length })),
    );
    return { ...selection, facts };
  }

  /** A triple as a fact by itself. */
  factOf(triple: Triple, root: Term | null = null): SourcedFact {
    const property = this.schema.property(triple.predicate);
    return this.factFor(
      [triple],
      { is: 'link', property, value: entityValue(this.entities.asObject(triple.object, property.words)) },
      root,
    );
  }

  /** Whether the text has to show an id for a part of a triple. */
  lacksLabel(triple: Triple, role: Role): boolean {
    if (role === 'predicate')
      return this.labels.ofPredicate(triple.predicate) === unlabelledWords(triple.predicate);
    const isLink = role === 'object' && holdsLinks(this.labels.ofPredicate(triple.predicate));
    return !isLink && !this.ownership.link(triple[role]) && this.entities.lacksLabel(triple[role]);
  }

  private tidied(claim: Claim, { subject, predicate, object }: Triple): Claim {
    const field = claim.is === 'link' && fieldOf(claim.property.iri);
    if (!field || claim.value.is !== 'entity') return claim;
    const entity = tidyValue(claim.value.entity, {
      field,
      kind: this.options.senses(claim.property).object,
      subject: this.entities.of(subject),
      isDescribed: this.graph.about(object).length > 0,
      siblings: () => {
        const own = this.graph.about(subject);
        return own.length > MAX_PASSAGE_FACTS
          ? []
          : own.flatMap((other) =>
              other.predicate === predicate ? this.entities.of(other.object).text : [],
            );
      },
      locale: this.options.locale,
    });
    return { ...claim, value: { ...claim.value, entity } };
  }

  private factFor(triples: SourcedFact['triples'], read: Claim, root: Term | null): SourcedFact {
    const claim = this.tidied(read, triples[0]);
    const [{ subject, predicate, object: term }] = triples;
    const property = claim.is === 'link' ? claim.property : this.schema.property(predicate);
    const sense = this.options.senses(property);
    const isProse =
      term.termType === 'Literal' &&
      term.value.trim() !== '' &&
      (holdsProse(property.words) || sense.object === 'prose');
    // Only prose about the root can stand alone: a reader takes it to be about the title.
    const prose = isProse && subject === root;
    const object = isProse
      ? {
          key: term.key,
          kind: 'text' as const,
          text: prose ? unwrapped(term.value).trim() : `“${oneLine(term.value)}”`,
        }
      : objectOf(claim, term.key);
    const isJoinable =
      claim.is === 'link'
        ? claim.value.is === 'entity' || claim.value.is === 'node' || claim.value.is === 'class'
        : claim.is !== 'constraint' && claim.is !== 'equivalent' && claim.expression.is === 'named';
    const ended = claim.is === 'link' && claim.period?.to && !this.entities.of(subject).ended ? 'ended' : '';
    const enclosure = this.entities.of(subject).sort === 'place' ? enclosureOf(property.words) : 0;
    // "an album by Ann" reads as one phrase.
    const isKind = /^\{subject\} is (by )?\{object\}$/.test(sense.identity);
    const event = enclosure > 0 ? 'located' : isKind ? 'kind' : sense.event;
    // A time and a role for each of several values would be a pile of parentheses.
    const isDetailed =
      claim.is === 'link' && claim.period?.at?.kind === 'date' && Boolean(claim.notes?.length);
    const run = [
      subject.key,
      sense.identity,
      enclosure,
      ended,
      claim.is === 'link' ? claim.value.is : '',
      // An infobox's engine may be a make or a size, which no one wording fits.
      ...(fieldOf(property.iri) === 'engine' ? [object.kind] : []),
      isJoinable ? '' : (sameDemands(claim) ?? sameExistence(claim) ?? triples[0].index),
    ].join(' ');
    return {
      subject: this.entities.of(subject),
      predicate: property.words,
      object,
      triples,
      claim: isProse ? { is: 'link', property, value: entityValue(object) } : claim,
      topic:
        claim.is !== 'link' ? 'identity' : isExternalIdentifier(property.iri) ? 'identifiers' : sense.topic,
      run,
      bundle:
        event && isSimple(claim)
          ? `${subject.key} ${event}`
          : isDetailed
            ? `${run} ${triples[0].index}`
            : run,
      runLength: 1,
      prose,
    };
  }

  /** Reads a selection's triples as facts, and gives the others their statuses. */
  private sift({ triples, statuses, subject: root }: Selection): SourcedFact[] {
    const selected = new Set(triples);
    const used = new Set<Triple>();
    const facts = new Map<string, SourcedFact>();
    for (const triple of triples) {
      if (used.has(triple) || statuses.has(triple)) continue;
      const status = this.isImpliedType(triple)
        ? leftOut('duplicate')
        : (this.statuses.of(triple) ?? this.statusAmong(triple, selected, root, statuses));
      const fact = status ? undefined : this.read(triple, selected, root, statuses);
      if (!fact) {
        statuses.set(triple, status ?? SHOWN);
        continue;
      }
      for (const part of fact.triples) used.add(part);
      const key = JSON.stringify([
        fact.subject.key,
        fact.prose || fact.run,
        fact.triples.length > 1 || triple.object.termType === 'BlankNode' ? triple.index : fact.object.text,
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
    const owner = this.ownership.link(triple.subject);
    const inherited = owner && statuses.get(owner);
    if (inherited?.status === 'left-out') return inherited;
    if (isImplied(triple, this.graph, selected)) return leftOut('duplicate');
    const hasConstraints = (): boolean =>
      this.graph
        .about(triple.subject)
        .some((own) => selected.has(own) && constraintOf(own, new Reading(this.data)));
    const isTarget =
      triple.predicate.value === `${SHACL}targetClass` &&
      triple === targetOf(triple.subject, { data: this.data });
    if (isTarget && hasConstraints()) return SHOWN;
    return root && this.statuses.isSaidInversely(triple) ? leftOut('duplicate') : undefined;
  }

  /** Undefined for a triple that is said by its object's name, as in "Ada's address". */
  private read(
    triple: Triple,
    selected: Set<Triple>,
    root: Term | null,
    statuses: Map<Triple, Status>,
  ): SourcedFact | undefined {
    for (const reader of READERS) {
      const reading = new Reading(this.data);
      reading.said.push(triple);
      const claim = reader(triple, reading);
      if (!claim || !reading.said.every((part) => selected.has(part))) continue;
      for (const [part, status] of reading.skipped) statuses.set(part, status);
      return this.factFor([triple, ...reading.said.filter((part) => part !== triple)], claim, root);
    }
    const { object } = triple;
    const isInName =
      this.ownership.link(object) === triple &&
      !this.labels.of(object) &&
      this.entities.blanks.of(object).saysLink;
    return isInName && this.graph.about(object).some((own) => selected.has(own))
      ? undefined
      : this.factOf(triple, root);
  }
}
