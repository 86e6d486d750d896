import type { Graph, Role, Triple } from '../../rdf/graph';
import type { Memo, Memos } from '../../rdf/memos';
import type { Term } from '../../rdf/terms';
import { OWL, RDF, XSD } from '../../rdf/vocabulary';
import { asksForAddress } from './addresses';
import { BlankNames } from './blank-names';
import { listedName, nameOfCode, takesLicense } from './code-lists';
import { graphWordingOf, soleStatementOf } from '../datasets/graph-names';
import { languageOf } from '../values/coded-values';
import type { DateStyle } from '../values/dates';
import { IS_A, type Entity, type Locale } from '../fact';
import { instanceNounOf } from './instance-nouns';
import type { Labels } from './labels';
import type { Wording } from './namesakes';
import { NodeNames } from './node-names';
import type { Ownership } from '../ownership';
import { entityValue, type Senses } from '../meaning';
import { quotedAxiomOf } from '../owl/axioms';
import { annotationNameOf } from '../owl/titles';
import { summaryOfRule } from '../rules/rules';
import type { Schema } from '../schema';
import { arePeople } from './people';
import { traitsOf } from './traits';
import { holdsLinks, holdsProse } from '../predicates';
import { valueOf } from '../values/values';
import { qudtSymbol } from '../values/units';

interface ObjectStyle extends Omit<DateStyle, 'locale'> {
  /** The predicate's values are addresses. */
  isLink?: boolean;
}

/** A long string, or one with sentences in it, is set in quotation marks so that the reader sees where it ends. */
const READS_AS_PROSE = /^(?!“)(.{120,}|(\S+ ){3,}\S*\p{Ll}{3}[.!?;]( .*)?|(\S+ )*(\p{Ll}+ ){4}.*)$/u;

/** The same thing elsewhere has the same name, so only its address says anything. */
const MATCHES = /\b(same as|(exact|close) match)$/;

const DEEPEST_STATEMENT = 10;

/** What the text calls each term. */
export class Entities {
  readonly blanks: BlankNames;
  readonly names: NodeNames;
  private readonly known: Memo<Term, Entity>;

  constructor(
    private readonly graph: Graph,
    private readonly ownership: Ownership,
    private readonly labels: Labels,
    private readonly schema: Schema,
    private readonly senses: Senses,
    private readonly locale: Locale,
    memos: Memos,
  ) {
    this.blanks = new BlankNames(graph, ownership, labels, (term) => this.of(term).text, memos);
    // A node may be quoted in the statement that names it.
    this.known = memos.of(
      (term: Term) => this.entityFor(term),
      ({ key }): Entity => ({ key, text: 'itself', kind: 'name' }),
    );
    const terms = {
      literal: (term: Term, predicate: string): Entity => this.asObject(term, predicate),
      isStatement: (term: Term): boolean => this.reified(term) !== undefined,
    };
    this.names = new NodeNames(graph, ownership, labels, schema, locale, terms, memos);
  }

  /** A node, wherever it stands. */
  of(term: Term): Entity {
    return this.known.get(term);
  }

  private entityFor(term: Term): Entity {
    const { graph, labels, schema, senses } = this;
    const wording = this.wording(term);
    let entity: Entity = {
      key: term.key,
      ...traitsOf(term, wording.isUnnamed ? '' : wording.text, { graph, labels, schema, senses }),
      ...wording,
    };
    if (wording.address && !wording.isUnnamed) entity.person ??= false;
    if (wording.isUnnamed && !entity.gender && arePeople('', wording.noun) === false) entity.person ??= false;
    const role = this.ownership.link(term) && !labels.of(term) ? this.blanks.of(term).noun : undefined;
    if (role && !entity.person) entity = { ...entity, person: false, noun: role.replace(/ on “.*/, '') };
    return entity;
  }

  /** An object, whose wording may depend on its predicate's words. `objectOf` knows more of its place. */
  asObject(term: Term, predicate: string, { isLink, ...style }: ObjectStyle = {}): Entity {
    const { key } = term;
    const language = (term.termType === 'Literal' || this.names.isBareIri(term)) && languageOf(term);
    if (language) return { key, text: language, kind: 'name', person: false };
    if (term.termType === 'Literal') {
      const listed = nameOfCode(term.value, predicate, this.locale);
      if (listed)
        return {
          key,
          ...listed,
          person: false,
          ...(term.value.startsWith('http') && { address: term.value }),
        };
      const { value: datatype } = term.datatype;
      const datatypeLabel = datatype.startsWith(XSD) ? undefined : this.labels.ofIri(datatype);
      const value = valueOf(term, predicate, { ...style, locale: this.locale, datatypeLabel });
      return {
        key,
        ...value,
        ...(value.kind === 'text' &&
          (READS_AS_PROSE.test(value.text) || holdsProse(predicate)) && { text: `“${value.text}”` }),
      };
    }
    const noun = predicate === IS_A ? instanceNounOf(term, this.graph, this.labels) : undefined;
    if (noun) return { key, text: noun, kind: 'name' };
    const symbol = this.names.isBareIri(term) && qudtSymbol(term.value);
    if (symbol) return { key, text: symbol, kind: 'name', person: false };
    if (this.graph.contentOf(term).length > 0) return this.of(term);
    const isWanted = takesLicense(predicate) || !(holdsLinks(predicate) || asksForAddress(predicate));
    if (isWanted && this.names.isBareIri(term) && listedName(term.value, this.locale)) return this.of(term);
    const isAddress = this.names.isBareIri(term)
      ? holdsLinks(predicate) ||
        this.names.isAddress(term) ||
        (MATCHES.test(predicate) && this.names.isElsewhere(term))
      : (/(page|url|website)$/i.test(predicate) && !this.ownership.link(term)) ||
        (MATCHES.test(predicate) && this.ownership.principalOf(term) !== term);
    if (term.termType === 'NamedNode' && (isAddress || (isLink && this.names.isBareIri(term))))
      return { key, ...this.names.termOrAddress(term, predicate, !isLink) };

    return this.of(term);
  }

  /** The statement that a node without a label stands for, in RDF 1.2's way, the older one, OWL's or as a graph, and the triples that say so. */
  reified(node: Term): (Record<Role, Term> & { triples: Triple[] }) | undefined {
    const held = soleStatementOf(node, { graph: this.graph, labels: this.labels });
    if (held) return { subject: held.subject, predicate: held.predicate, object: held.object, triples: [] };
    // Where nothing else is said of the node, that it stands for a statement is all there is to tell.
    if (
      this.labels.of(node) ||
      (this.graph.about(node).length === 1 && this.graph.pointingAt(node).length === 0)
    )
      return undefined;
    const sole = (...iris: string[]): Triple | undefined => {
      const [only, other] = iris.flatMap((iri) => this.graph.aboutBy(node, iri));
      return other ? undefined : only;
    };
    const reifies = sole(`${RDF}reifies`);
    if (reifies?.object.termType === 'Quad') return { ...reifies.object, triples: [reifies] };
    const subject = sole(`${RDF}subject`, `${OWL}annotatedSource`);
    const predicate = sole(`${RDF}predicate`, `${OWL}annotatedProperty`);
    const object = sole(`${RDF}object`, `${OWL}annotatedTarget`);
    if (!subject || !predicate || !object) return undefined;
    const types = this.graph
      .about(node)
      .filter((triple) => [`${RDF}Statement`, `${OWL}Axiom`].includes(triple.object.value));
    return {
      subject: subject.object,
      predicate: predicate.object,
      object: object.object,
      triples: [subject, predicate, object, ...types],
    };
  }

  private blankWording(node: Term): Wording {
    const { text, kind } = this.blanks.of(node);
    return { text, kind: 'name', ...(kind && { noun: kind, isUnnamed: true }) };
  }

  private wording(term: Term): Wording {
    if (term.termType === 'Literal') return this.asObject(term, '');
    const quoted = term.termType === 'Quad' ? term : this.reified(term);
    const annotation =
      quoted &&
      term.termType === 'BlankNode' &&
      annotationNameOf(quoted, { graph: this.graph, labels: this.labels });
    if (annotation) return { text: annotation, kind: 'name' };
    if (quoted) {
      const predicate = this.labels.ofPredicate(quoted.predicate);
      const { graph, ownership, labels, schema } = this;
      const axiom = quotedAxiomOf(quoted, { graph, ownership, labels, schema, entities: this })?.value;
      const subject = this.of(quoted.subject);
      const object: Entity =
        axiom && quoted.object.termType === 'BlankNode'
          ? { key: quoted.object.key, text: summaryOfRule(axiom), kind: 'text' }
          : this.asObject(quoted.object, predicate);
      const statement = {
        subject,
        link: { property: this.schema.property(quoted.predicate), value: entityValue(object) },
        ...(axiom && { axiom }),
      };
      return {
        text: `the statement “${[subject.text, predicate, object.text].join(' – ')}”`,
        kind: 'text',
        // The grammar cannot nest clauses without end, so a deeper statement is quoted as it is.
        ...(term.key.split('<<(', DEEPEST_STATEMENT + 2).length <= DEEPEST_STATEMENT + 1 && { statement }),
      };
    }
    const { graph, labels, ownership } = this;
    const asGraph = graphWordingOf(term, { graph, labels, ownership, entities: this });
    if (asGraph) return asGraph;
    if (term.termType === 'BlankNode' || this.ownership.link(term))
      return this.names.labelled(term) ?? this.blankWording(term);
    if (term.value === `${RDF}nil`) return { text: 'an empty list', kind: 'text' };
    if (this.schema.kindOf(term) === 'property')
      return {
        text: `“${term.value === `${RDF}type` ? 'type' : this.labels.ofPredicate(term)}”`,
        kind: 'name',
      };
    return this.names.of(term);
  }
}
