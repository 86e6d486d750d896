import type { Term } from '../rdf/terms';
import { RDFS } from '../rdf/vocabulary';
import type { Reference } from './result';
import type { Source } from './source';

/** What a reference page lists for a class or a property, beyond its description. */
export function referenceOf({ visible: graph, content }: Source, term: Term | null): Reference | undefined {
  const kind = term?.termType === 'NamedNode' ? content.schema.kindOf(term) : undefined;
  if (!term || !kind) return undefined;
  const listed = (terms: Term[]): Reference['narrower'] =>
    [...new Set(terms)]
      .filter((one) => one.termType === 'NamedNode' && one !== term)
      .map((one) => ({ subject: one.key, title: content.titleOf(one) }))
      .sort((a, b) => (a.title < b.title ? -1 : 1));
  const incoming = graph.pointingAt(term);
  const narrower = incoming
    .filter(({ predicate }) => [`${RDFS}subClassOf`, `${RDFS}subPropertyOf`].includes(predicate.value))
    .map(({ subject }) => subject);
  // A domain or a range may be a union, several nodes below its property.
  const users = incoming.flatMap((triple) => {
    let top = triple;
    for (let link; (link = content.ownership.link(top.subject));) top = link;
    return /[#/](domain|range)(Includes)?$/.test(top.predicate.value) ? [top.subject] : [];
  });
  return { kind, iri: term.value, narrower: listed(narrower), properties: listed(users) };
}
