import type { Graph, Triple } from '../rdf/graph';
import type { Memo, Memos } from '../rdf/memos';
import { iri as namedNode, type Term } from '../rdf/terms';
import { canonicalIri, localName, OWL, RDF, RDFS, SHACL } from '../rdf/vocabulary';
import { knownInverses, knownParents, WIKIDATA_DIRECT, wikidataId } from './names/known-terms';
import { oneLine, type Labels } from './names/labels';
import type { Property } from './meaning';
import predicates from './predicates.json';

const PARENT = [`${RDFS}subClassOf`, `${RDFS}subPropertyOf`];

const DEFINING = [
  'http://www.w3.org/2004/02/skos/core#definition',
  'http://purl.obolibrary.org/obo/IAO_0000115',
  `${RDFS}comment`,
];

/** A longer text is more than a definition. */
const LONGEST_DEFINITION = 300;

/** What the data, the lent files and the well-known vocabularies say about classes and properties. */
export class Schema {
  private readonly properties: Memo<string, Property>;
  private readonly ancestry: Memo<string, string[]>;
  private readonly classNouns: Memo<string, string[]>;
  private readonly kinds: Memo<Term, 'class' | 'property' | undefined>;

  constructor(
    private readonly graphs: readonly Graph[],
    labels: Labels,
    memos: Memos,
  ) {
    const nounOf = (iri: string): string | [] =>
      labels.ofClass(graphs[0]?.term(`<${iri}>`) ?? namedNode(iri))?.toLowerCase() ?? [];
    this.properties = memos.of((value) => {
      const id = wikidataId(value);
      return {
        iri: id ? WIKIDATA_DIRECT + id : canonicalIri(value),
        words: labels.ofPredicate(graphs[0]?.term(`<${value}>`) ?? namedNode(value)),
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
    this.kinds = memos.of((term) => this.declaredKind(term));
  }

  property(term: Term): Property {
    return this.properties.get(term.value);
  }

  /** The nouns for a subject's classes and their superclasses, in lower case. */
  classNounsOf(subject: Term): string[] {
    const types = this.graphs[0]?.aboutBy(subject, `${RDF}type`) ?? [];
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
          [...this.linked(one.value, [`${OWL}inverseOf`]), ...knownInverses(one.value)]
            .map(canonicalIri)
            .includes(canonicalIri(other.value)) ||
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
    const types = this.graphs[0]?.aboutBy(term, `${RDF}type`) ?? [];
    const isEntry = ({ object }: Triple): boolean =>
      /core#Concept$|shacl#(\w+Shape|PropertyGroup|SPARQL\w+)$/.test(object.value);
    return this.kindOf(term) !== undefined || types.some(isEntry);
  }

  private declaredKind(term: Term): 'class' | 'property' | undefined {
    const marks = (this.graphs[0]?.about(term) ?? []).map(
      ({ predicate, object }) => (predicate.value === `${RDF}type` ? object : predicate).value,
    );
    const isNamedAsOne = this.graphs[0]
      ?.predicatesTo(term)
      .some(
        (predicate) =>
          predicates.pointingAtProperties.includes(localName(predicate.value)) ||
          predicate.value === `${SHACL}path`,
      );
    const readsAsOne =
      /^(has|is)\p{Lu}/u.test(localName(term.value)) ||
      (marks.length === 0 && this.graphs[0]?.isPredicate(term));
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
    const textsBy = (predicate: string): string[] =>
      this.graphs
        .flatMap((graph) => {
          const term = graph.term(`<${iri}>`);
          return term ? graph.aboutBy(term, predicate) : [];
        })
        .flatMap(({ object }) =>
          object.termType === 'Literal' && /^(en\b|$)/i.test(object.language) ? object.value : [],
        )
        .filter((text) => text.length <= LONGEST_DEFINITION)
        .map(oneLine)
        .sort();
    return DEFINING.flatMap(textsBy)[0];
  }

  private linked(iri: string, by: readonly string[], eitherWay = false): string[] {
    return this.graphs.flatMap((graph) => {
      const term = graph.term(`<${iri}>`);
      const triples = term ? [...graph.about(term), ...(eitherWay ? graph.pointingAt(term) : [])] : [];
      const others = triples
        .filter(({ predicate }) => by.includes(predicate.value))
        .map(({ subject, object }) => (subject === term ? object : subject));
      return others
        .filter((other) => other.termType === 'NamedNode')
        .map(({ value }) => value)
        .sort();
    });
  }
}
