import type { Graph } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri, localName, OWL, RDF, RDFS, SHACL } from '../rdf/vocabulary';
import { knownInverses, knownParents, WIKIDATA_DIRECT, wikidataId } from './known-terms';
import type { Labels } from './labels';
import type { Property } from './meaning';
import predicates from './predicates.json';

const PARENT = [`${RDFS}subClassOf`, `${RDFS}subPropertyOf`];

/** What the data, the lent files and the well-known vocabularies say about classes and properties. */
export class Schema {
  private readonly properties = new Map<string, Property>();
  private readonly ancestry = new Map<string, string[]>();
  /** The IRIs that the data uses as predicates. */
  private used: Set<string> | undefined;

  constructor(
    private readonly graphs: readonly Graph[],
    private readonly labels: Labels,
  ) {}

  property(term: Term): Property {
    let property = this.properties.get(term.value);
    if (!property) {
      const id = wikidataId(term.value);
      const iri = id ? WIKIDATA_DIRECT + id : canonicalIri(term.value);
      const equivalents = this.linked(term.value, [`${OWL}equivalentProperty`], true);
      property = {
        iri,
        words: this.labels.ofPredicate(term),
        equivalents,
        parents: this.ancestorsOf(term.value),
      };
      this.properties.set(term.value, property);
    }
    return property;
  }

  /** Nearest first. A cycle ends where it closes. */
  ancestorsOf(iri: string): string[] {
    let ancestors = this.ancestry.get(iri);
    if (!ancestors) {
      const found = new Set([iri]);
      for (const one of found)
        for (const parent of [...this.linked(one, PARENT), ...knownParents(one)]) found.add(parent);
      ancestors = [...found].slice(1).map(canonicalIri);
      this.ancestry.set(iri, ancestors);
    }
    return ancestors;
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
    const marks = (this.graphs[0]?.about(term) ?? []).map(
      ({ predicate, object }) => (predicate.value === `${RDF}type` ? object : predicate).value,
    );
    const isNamedAsOne = this.graphs[0]
      ?.pointingAt(term)
      .some(
        ({ predicate }) =>
          predicates.pointingAtProperties.includes(localName(predicate.value)) ||
          predicate.value === `${SHACL}path`,
      );
    this.used ??= new Set(this.graphs[0]?.triples.map(({ predicate }) => predicate.value));
    const readsAsOne =
      /^(has|is)\p{Lu}/u.test(localName(term.value)) || (this.used.has(term.value) && marks.length === 0);
    if (term.termType === 'NamedNode' && (isNamedAsOne || readsAsOne)) return 'property';
    const core = marks.filter((mark) => [OWL, RDF, RDFS].some((namespace) => mark.startsWith(namespace)));
    if (
      core.some(
        (mark) => /Property(Of)?$|#(domain|range|inverseOf)$/.test(mark) && !mark.endsWith('#onProperty'),
      )
    )
      return 'property';
    return core.some((mark) => /#(Class|subClassOf|equivalentClass|disjointWith)$/.test(mark))
      ? 'class'
      : undefined;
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
