import type { Graph } from '../rdf/graph';
import type { Term, TripleTerm } from '../rdf/terms';
import { localName, RDF } from '../rdf/vocabulary';
import { BlankNames } from './blank-names';
import { IS_A, type Entity, type Locale } from './fact';
import { isOpaque, nameFromIri, withoutDisambiguator } from './iri-names';
import type { Labels } from './labels';
import type { Ownership } from './ownership';
import { impliesPerson, isPersonClass, statedGender } from './people';
import { holdsLinks } from './predicates';
import { valueOf } from './values';

type Wording = Pick<Entity, 'text' | 'kind'>;

/** Longer strings are set in quotation marks, so that the reader sees where they end. */
const LONGEST_BARE_TEXT = 120;

/** A page, a file or a mailbox: its last path segment is no name. */
const ADDRESS =
  /^(mailto|tel):|\?|^https?:\/\/[^/]*\/?$|\.(html?|php|aspx?|pdf|csv|json|xml|ttl|rdf|zip|png|jpe?g|gif|svg)$/i;

/** What the text calls each term. */
export class Entities {
  readonly blanks: BlankNames;
  private readonly known = new Map<Term, Entity>();
  private namesakes: Map<string, Term[]> | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly ownership: Ownership,
    private readonly labels: Labels,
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
      this.known.set(term, (entity = { key: term.key, ...this.wording(term), ...this.personhood(term) }));
    }
    return entity;
  }

  /** An object, whose wording may depend on its predicate's words. */
  asObject(term: Term, predicate: string): Entity {
    const { key } = term;
    if (term.termType === 'Literal') {
      const { text, kind } = valueOf(term, predicate, this.locale);
      return { key, text: kind === 'text' && text.length > LONGEST_BARE_TEXT ? `“${text}”` : text, kind };
    }
    const noun = predicate === IS_A ? this.labels.ofClass(term) : undefined;
    if (noun) return { key, text: noun, kind: 'name' };
    if (holdsLinks(predicate) && this.isBareIri(term)) return { key, ...this.address(term) };
    const items = this.ownership.list(term)?.items.map((item) => this.asObject(item, '').text);
    if (items) return { key, text: new Intl.ListFormat(this.locale).format(items), kind: 'text' };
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

  /** The statement that a node without a label stands for. */
  reified(node: Term): TripleTerm | undefined {
    if (node.termType !== 'BlankNode' || this.labels.of(node)) return undefined;
    const [only, other] = this.graph
      .about(node)
      .filter(({ predicate }) => predicate.value === `${RDF}reifies`);
    return only?.object.termType === 'Quad' && !other ? only.object : undefined;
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
      const parts = [this.of(quoted.subject).text, predicate, this.asObject(quoted.object, predicate).text];
      return { text: `the statement “${parts.join(' – ')}”`, kind: 'text' };
    }
    if (term.termType === 'BlankNode')
      return { text: this.labels.of(term) ?? this.blanks.of(term).text, kind: 'name' };
    if (term.value === `${RDF}nil`) return { text: 'an empty list', kind: 'text' };
    const plain = this.plainWording(term);
    const rivals = this.termsNamed(plain.text).filter((other) => other !== term);
    return rivals.length > 0 ? this.distinctWording(term, plain, rivals) : plain;
  }

  private plainWording(term: Term): Wording {
    const label = this.labels.of(term);
    if (label) return { text: label, kind: 'name' };
    if (ADDRESS.test(term.value) || localName(term.value) === '') return this.address(term);
    if (isOpaque(term.value)) return { text: localName(term.value), kind: 'code' };
    return { text: withoutDisambiguator(nameFromIri(term.value)), kind: 'name' };
  }

  private distinctWording(term: Term, plain: Wording, rivals: readonly Term[]): Wording {
    const full = nameFromIri(term.value);
    const fullIsOwn = rivals.every((rival) => nameFromIri(rival.value) !== full);
    if (fullIsOwn && !this.labels.of(term)) return { text: full, kind: plain.kind };
    if (!this.isBareIri(term) && rivals.every((rival) => this.isBareIri(rival))) return plain;
    if (!this.labels.of(term)) return this.address(term);
    return {
      text: `${plain.text} (${fullIsOwn ? localName(term.value) : this.address(term).text})`,
      kind: 'name',
    };
  }

  private termsNamed(text: string): Term[] {
    if (!this.namesakes) {
      this.namesakes = new Map();
      const nodes = this.graph.triples.flatMap(({ subject, predicate, object }) =>
        predicate.value === `${RDF}type` ? [subject] : [subject, object],
      );
      for (const node of new Set(nodes)) {
        const name = node.termType === 'NamedNode' && this.plainWording(node).text;
        if (name)
          this.namesakes
            .set(name, this.namesakes.get(name) ?? [])
            .get(name)
            ?.push(node);
      }
    }
    return this.namesakes.get(text) ?? [];
  }

  private personhood(term: Term): Pick<Entity, 'person' | 'gender'> {
    const triples = this.graph
      .about(term)
      .map(({ predicate, object }) => ({ words: this.labels.ofPredicate(predicate), object }));
    const person = triples.some(({ words, object }) =>
      words === IS_A ? isPersonClass(object.value, this.labels.ofClass(object) ?? '') : impliesPerson(words),
    );
    const values = ({ termType, value }: Term): string => (termType === 'Literal' ? value : localName(value));
    const [gender, other] = new Set(
      triples.flatMap(({ words, object }) => statedGender(words, values(object)) ?? []),
    );
    return { person, ...(gender && !other ? { gender } : {}) };
  }
}
