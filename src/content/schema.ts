import type { Graph, Triple } from '../rdf/graph';
import type { Memo, Memos } from '../rdf/memos';
import { iri as namedNode, type Term } from '../rdf/terms';
import { canonicalIri, localName, OWL, RDF, RDFS, SHACL } from '../rdf/vocabulary';
import { knownInverses, knownParents, WIKIDATA_DIRECT, wikidataId } from './names/known-terms';
import { oneLine, type Labels } from './names/labels';
import { DEFINING, PARENT, type Lookup } from './lookup';
import type { Property } from './meaning';
import predicates from './predicates.json';

/** A longer text is more than a definition. */
const LONGEST_DEFINITION = 300;

/** What the data, the lent files and the well-known vocabularies say about classes and properties. */
export class Schema {
  private readonly properties: Memo<string, Property>;
  private readonly ancestry: Memo<string, string[]>;
  private readonly classNouns: Memo<string, string[]>;
  private readonly inverses: Memo<string, string[]>;
  private readonly kinds: Memo<Term, 'class' | 'property' | undefined>;

  private readonly graph: Graph;

  constructor(
    private readonly lookup: Lookup,
    labels: Labels,
    memos: Memos,
  ) {
    const graph = (this.graph = lookup.graph);
    const nounOf = (iri: string): string | [] =>
      labels.ofClass(graph.term(`<${iri}>`) ?? namedNode(iri))?.toLowerCase() ?? [];
    this.properties = memos.of((value) => {
      const id = wikidataId(value);
      return {
        iri: id ? WIKIDATA_DIRECT + id : canonicalIri(value),
        words: labels.ofPredicate(graph.term(`<${value}>`) ?? namedNode(value)),
        equivalents: this.linked(value, [`${OWL}equivalentProperty`], true),
        parents: this.ancestorsOf(value),
        definition: this.definitionOf(value),
        domain: this.linked(value, [`${RDFS}domain`]).flatMap(nounOf),
        range: this.linked(value, [`${RDFS}range`]).flatMap(nounOf),
      };
    });
    this.classNouns = memos.of((iri) => [iri, ...this.ancestorsOf(iri)].flatMap(nounOf));
    this.ancestry = memos.of((iri) => {
      const found = new Set([iri]);
      for (const one of found)
        for (const parent of [...this.linked(one, PARENT), ...knownParents(one)]) found.add(parent);
      return [...found].slice(1).map(canonicalIri);
    });
    this.inverses = memos.of((iri) =>
      [...this.linked(iri, [`${OWL}inverseOf`]), ...knownInverses(iri)].map(canonicalIri),
    );
    this.kinds = memos.of((term) => this.declaredKind(term));
  }

  property(term: Term): Property {
    return this.properties.get(term.value);
  }

  /** The nouns for a subject's classes and their superclasses, in lower case. */
  classNounsOf(subject: Term): string[] {
    const types = this.graph.aboutBy(subject, `${RDF}type`);
    return types.flatMap(({ object }) =>
      object.termType === 'NamedNode' ? this.classNouns.get(object.value) : [],
    );
  }

  /** Nearest first. A cycle ends where it closes. */
  ancestorsOf(iri: string): string[] {
    return this.ancestry.get(iri);
  }

  /** By declaration, or by their words: "has point" and "is point of". */
  areInverses(a: Term, b: Term): boolean {
    const either = (holds: (one: Term, other: Term) => boolean): boolean => holds(a, b) || holds(b, a);
    const words = (term: Term): string => this.property(term).words.toLowerCase();
    return (
      a !== b &&
      either(
        (one, other) =>
          this.inverses.get(one.value).includes(canonicalIri(other.value)) ||
          words(other).replace(/^is /, '') === `${words(one).replace(/^has /, '')} of` ||
          predicates.inverseWords.some(([first, second]) => first === words(one) && second === words(other)),
      )
    );
  }

  /** Whether a term is a class or a property, by its type or by the axioms about it. */
  kindOf(term: Term): 'class' | 'property' | undefined {
    return this.kinds.get(term);
  }

  /** Whether a term is an entry of a vocabulary: a class, a property, a SKOS concept or a shape. */
  isTerm(term: Term): boolean {
    const types = this.graph.aboutBy(term, `${RDF}type`);
    const isEntry = ({ object }: Triple): boolean =>
      /core#Concept$|shacl#(\w+Shape|PropertyGroup|SPARQL\w+)$/.test(object.value);
    return this.kindOf(term) !== undefined || types.some(isEntry);
  }

  private declaredKind(term: Term): 'class' | 'property' | undefined {
    const marks = this.graph
      .about(term)
      .map(({ predicate, object }) => (predicate.value === `${RDF}type` ? object : predicate).value);
    const isNamedAsOne = this.graph
      .predicatesTo(term)
      .some(
        (predicate) =>
          predicates.pointingAtProperties.includes(localName(predicate.value)) ||
          predicate.value === `${SHACL}path`,
      );
    const readsAsOne =
      /^(has|is)\p{Lu}/u.test(localName(term.value)) || (marks.length === 0 && this.graph.isPredicate(term));
    if (term.termType === 'NamedNode' && (isNamedAsOne || readsAsOne)) return 'property';
    const core = marks.filter((mark) => [OWL, RDF, RDFS].some((namespace) => mark.startsWith(namespace)));
    if (
      core.some(
        (mark) =>
          /Property(Of)?$|#(domain|range|inverseOf)$/.test(mark) &&
          !/#(on|assertion|annotated)Property$/.test(mark),
      )
    )
      return 'property';
    return core.some((mark) => /#(Class|subClassOf|equivalentClass|disjointWith)$/.test(mark))
      ? 'class'
      : undefined;
  }

  private definitionOf(iri: string): string | undefined {
    const triples = this.lookup.find(`<${iri}>`, (graph, own) =>
      DEFINING.flatMap((by) => graph.aboutBy(own, by)),
    );
    const textsBy = (predicate: string): string[] =>
      triples
        .filter((triple) => triple.predicate.value === predicate)
        .flatMap(({ object }) =>
          object.termType === 'Literal' && /^(en\b|$)/i.test(object.language) ? object.value : [],
        )
        .filter((text) => text.length <= LONGEST_DEFINITION)
        .map(oneLine)
        .sort();
    return DEFINING.flatMap(textsBy)[0];
  }

  private linked(iri: string, by: readonly string[], eitherWay = false): string[] {
    const links = this.lookup.find(`<${iri}>`, (graph, own) =>
      [...graph.about(own), ...(eitherWay ? graph.pointingAt(own) : [])].filter(({ predicate }) =>
        by.includes(predicate.value),
      ),
    );
    return links
      .map(({ subject, object }) => (subject.value === iri ? object : subject))
      .flatMap(({ termType, value }) => (termType === 'NamedNode' ? value : []))
      .sort();
  }
}
