import type { Graph, Role, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, OWL, RDF, WIKIBASE } from '../rdf/vocabulary';
import { BlankNames } from './blank-names';
import { IS_A, type Entity, type Locale } from './fact';
import { isOpaque, isTag, nameFromIri, withoutDisambiguator } from './iri-names';
import type { Labels } from './labels';
import type { Ownership } from './ownership';
import { entityValue, type Senses } from './meaning';
import type { Schema } from './schema';
import { isMain, isPlumbing } from './wikibase';
import { traitsOf } from './traits';
import { holdsLinks, holdsProse } from './predicates';
import { valueOf } from './values';
import { needsQuotationMarks } from './titles';
import { canBe } from './word-classes';

type Wording = Pick<Entity, 'text' | 'kind' | 'statement' | 'quoted'>;

/** A long string, or one with sentences in it, is set in quotation marks so that the reader sees where it ends. */
const READS_AS_PROSE = /^(?!“)(.{120,}|(\S+ ){3,}\S*\p{Ll}{3}[.!?;]( .*)?|(\S+ )*(\p{Ll}+ ){4}.*)$/u;

/** A page, a file or a mailbox: its last path segment is no name. */
const ADDRESS =
  /^(mailto|tel):|\?|^https?:\/\/[^/]*\/?$|#(me|i|this|it|id)?$|\.(html?|php|aspx?|pdf|csv|json(ld)?|xml|ttl|rdf|owl|n3|nt|nq|trig|rq|srx|txt|md|rss|so|gz|zip|png|jpe?g|gif|svg)$/i;

const LONGEST_GLOSS = 60;

/** What the text calls each term. */
export class Entities {
  readonly blanks: BlankNames;
  private readonly known = new Map<Term, Entity>();
  private acronyms: Set<string> | undefined;
  private namespaces: Set<string> | undefined;
  private namesakes: Map<string, Term[]> | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly ownership: Ownership,
    private readonly labels: Labels,
    private readonly schema: Schema,
    private readonly senses: Senses,
    private readonly locale: Locale,
  ) {
    this.blanks = new BlankNames(graph, ownership, labels, (term) => this.of(term).text);
  }

  /** A node, wherever it stands. */
  of(term: Term): Entity {
    let entity = this.known.get(term);
    if (!entity) {
      // A node may be quoted in the statement that names it.
      this.known.set(term, { key: term.key, text: 'itself', kind: 'name' });
      const { graph, labels, schema, senses } = this;
      const wording = this.wording(term);
      entity = {
        key: term.key,
        ...wording,
        ...traitsOf(term, wording.text, { graph, labels, schema, senses }),
      };
      const role = this.ownership.link(term) && !labels.of(term) ? this.blanks.of(term).noun : undefined;
      if (role && !entity.person) entity = { ...entity, person: false, noun: role.replace(/ on “.*/, '') };
      this.known.set(term, entity);
    }
    return entity;
  }

  /** An object, whose wording may depend on its predicate's words. */
  asObject(term: Term, predicate: string, isLink = false): Entity {
    const { key } = term;
    if (term.termType === 'Literal') {
      const value = valueOf(term, predicate, this.locale);
      return {
        key,
        ...value,
        ...(value.kind === 'text' &&
          (READS_AS_PROSE.test(value.text) || holdsProse(predicate)) && { text: `“${value.text}”` }),
      };
    }
    const noun = predicate === IS_A ? this.labels.ofClass(term) : undefined;
    if (noun) return { key, text: noun, kind: 'name' };
    const isAddress = this.isBareIri(term)
      ? holdsLinks(predicate) || this.isForeignAddress(term)
      : /(page|url|website)$/i.test(predicate) && !this.ownership.link(term);
    if (term.termType === 'NamedNode' && (isAddress || (isLink && this.isBareIri(term))))
      return { key, ...this.address(term) };

    return this.of(term);
  }

  /** Whether the text has to show an id, for want of a label. */
  lacksLabel(term: Term): boolean {
    return (
      term.termType === 'NamedNode' &&
      isOpaque(term.value) &&
      !ADDRESS.test(term.value) &&
      !this.labels.of(term)
    );
  }

  /** The statement that a node without a label stands for, in RDF 1.2's way, the older one or OWL's, and the triples that say so. */
  reified(node: Term): (Record<Role, Term> & { triples: Triple[] }) | undefined {
    if (this.labels.of(node)) return undefined;
    const sole = (...iris: string[]): Triple | undefined => {
      const [only, other] = this.graph.about(node).filter(({ predicate }) => iris.includes(predicate.value));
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

  /** Outside every namespace that the file declares or describes, an IRI's last segment may be no name at all. */
  private isForeignAddress({ value }: Term): boolean {
    const namespaceOf = (iri: string): string => iri.slice(0, iri.lastIndexOf(localName(iri)));
    this.namespaces ??= new Set([
      ...this.graph.prefixes.map(({ iri }) => iri),
      ...this.graph.triples.flatMap(({ subject, predicate }) => [
        namespaceOf(subject.value),
        namespaceOf(predicate.value),
      ]),
    ]);
    const readsAsName = /^(\p{Lu}\p{Ll}+([_-]\p{L}+)*(_\(.*\))?|\p{Lu}{2}[\p{Lu}\d_]*)$/u.test(
      localName(value),
    );
    return (
      /^(https?|urn):/.test(value) &&
      !readsAsName &&
      !this.namespaces.has(namespaceOf(value)) &&
      !value.includes('dbpedia.org/resource/') &&
      !isOpaque(value)
    );
  }

  private isBareIri(term: Term): boolean {
    return term.termType === 'NamedNode' && this.graph.about(term).length === 0 && !this.labels.of(term);
  }

  private address({ value }: Term): Wording {
    const folder = this.graph.baseIri.replace(/[^/]*$/, '');
    const local = folder.startsWith('file:') && value.startsWith(folder) && value !== folder;
    return { text: local ? value.slice(folder.length) : value.replace(/^(mailto|tel):/, ''), kind: 'code' };
  }

  private wording(term: Term): Wording {
    if (term.termType === 'Literal') return this.asObject(term, '');
    const quoted = term.termType === 'Quad' ? term : this.reified(term);
    if (quoted) {
      const predicate = this.labels.ofPredicate(quoted.predicate);
      const [subject, object] = [this.of(quoted.subject), this.asObject(quoted.object, predicate)];
      const statement = {
        subject,
        link: { property: this.schema.property(quoted.predicate), value: entityValue(object) },
      };
      return {
        text: `the statement “${[subject.text, predicate, object.text].join(' – ')}”`,
        kind: 'text',
        statement,
      };
    }
    if (term.termType === 'BlankNode' || this.ownership.link(term))
      return this.labelled(term) ?? { text: this.blanks.of(term).text, kind: 'name' };
    if (term.value === `${RDF}nil`) return { text: 'an empty list', kind: 'text' };
    if (this.schema.kindOf(term) === 'property')
      return {
        text: `“${term.value === `${RDF}type` ? 'type' : this.labels.ofPredicate(term)}”`,
        kind: 'name',
      };
    const plain = this.plainWording(term);
    if (this.isLabelNode(term)) return plain;
    const rivals = this.termsNamed(plain.text).filter((other) => other !== term);
    return rivals.length > 0 ? this.distinctWording(term, plain, rivals) : plain;
  }

  /** A SKOS-XL label has its concept's name, and is no rival for it. */
  private isLabelNode(term: Term): boolean {
    return localName(this.labels.tripleOf(term)?.predicate.value ?? '') === 'literalForm';
  }

  private labelled(term: Term): Wording | undefined {
    const text = this.labels.of(term);
    return text
      ? { text, kind: 'name', ...(needsQuotationMarks(text, term.value) && { quoted: true }) }
      : undefined;
  }

  private plainWording(term: Term): Wording {
    const labelled = this.labelled(term);
    if (labelled) return labelled;
    if (ADDRESS.test(term.value) || localName(term.value) === '') return this.address(term);
    if (isOpaque(term.value))
      return /^[\d.-]+$/.test(localName(term.value))
        ? this.address(term)
        : { text: localName(term.value), kind: 'code' };
    const name = localName(term.value);
    if (isTag(term.value, () => this.kindsOf(term))) return { text: name, kind: 'code' };
    // A code list writes its words in capitals: BIENNIAL.
    if (
      /^\p{Lu}{4,}$/u.test(name) &&
      /(ly|al)$/i.test(name) &&
      canBe(name.toLowerCase(), 'adjective') &&
      this.isBareIri(term)
    )
      return { text: name.toLowerCase(), kind: 'name' };
    return { text: this.withCapitals(withoutDisambiguator(nameFromIri(term.value))), kind: 'name' };
  }

  private kindsOf(term: Term): string[] {
    return this.graph
      .about(term)
      .flatMap(
        ({ predicate, object }) => (predicate.value === `${RDF}type` && this.labels.ofClass(object)) || [],
      );
  }

  /** A name from an IRI gets a capital, and its acronyms are spelled as the file's classes spell them. */
  private withCapitals(name: string): string {
    this.acronyms ??= new Set(
      this.graph.triples.flatMap(
        ({ predicate, object }) =>
          (predicate.value === `${RDF}type` && localName(object.value).match(/\b\p{Lu}{3,}(?=_|$)/gu)) || [],
      ),
    );
    const spelled = name.replace(/\b\p{L}\p{Ll}+\b/gu, (word) =>
      this.acronyms?.has(word.toUpperCase()) ? word.toUpperCase() : word,
    );
    return spelled.replace(/^\p{Ll}(?=\p{Ll}*([ \d-]|$))/u, (first) => first.toUpperCase());
  }

  private distinctWording(term: Term, plain: Wording, rivals: readonly Term[]): Wording {
    const full = nameFromIri(term.value);
    const fullIsOwn = rivals.every((rival) => nameFromIri(rival.value) !== full);
    if (fullIsOwn && !this.labels.of(term)) return { text: full, kind: plain.kind };
    const weight = (one: Term): number =>
      Math.min(1, this.graph.about(one).length) + Number(isMain(one, this.graph));
    if (rivals.every((rival) => weight(rival) < weight(term))) return plain;
    if (!this.labels.of(term)) return this.address(term);
    const gloss = this.glossOf(term);
    if (gloss && rivals.every((rival) => this.glossOf(rival) !== gloss))
      return { ...plain, text: `${plain.text} (${gloss})` };
    return {
      ...plain,
      text: `${plain.text} (${fullIsOwn ? localName(term.value) : this.address(term).text})`,
      kind: 'name',
    };
  }

  /** A few words that say which of several namesakes a term is: its class, or a short description. */
  private glossOf(term: Term): string | undefined {
    const [kind, other] = this.kindsOf(term).filter((noun) => noun !== 'item');
    if (kind && !other) return kind;
    return this.graph
      .about(term)
      .find(
        ({ predicate, object }) =>
          localName(predicate.value) === 'description' &&
          object.termType === 'Literal' &&
          object.language === 'en' &&
          object.value.length <= LONGEST_GLOSS,
      )?.object.value;
  }

  private termsNamed(text: string): Term[] {
    if (!this.namesakes) {
      this.namesakes = new Map();
      const nodes = this.graph.triples.flatMap(({ subject, predicate, object }) =>
        predicate.value === `${RDF}type` || predicate.value.startsWith(WIKIBASE)
          ? [subject]
          : [subject, object],
      );
      for (const node of new Set(nodes)) {
        const name =
          node.termType === 'NamedNode' &&
          !isPlumbing(node, this.graph) &&
          !this.isLabelNode(node) &&
          this.plainWording(node).text;
        if (name)
          this.namesakes
            .set(name, this.namesakes.get(name) ?? [])
            .get(name)
            ?.push(node);
      }
    }
    return this.namesakes.get(text) ?? [];
  }
}
