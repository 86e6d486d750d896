// Two subjects that `owl:sameAs` joins and that have one name are one thing to a reader, and get one description.
import type { Graph, Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, OWL, RDF, RDFS, SHACL } from '../../rdf/vocabulary';
import { nameRank } from '../predicates';

export const SAME_AS = `${OWL}sameAs`;

function sameAsLinksTo(node: Term, graph: Graph): Triple[] {
  return graph.predicatesTo(node).some(({ value }) => value === SAME_AS)
    ? graph.pointingAt(node).filter(({ predicate }) => predicate.value === SAME_AS)
    : [];
}

/** A node's labels, else the end of its IRI. */
function namesOf(node: Term, graph: Graph): string[] {
  const labels = graph.about(node).filter(({ predicate }) => nameRank(predicate) !== undefined);
  return (labels.length > 0 ? labels.map(({ object }) => object.value) : [localName(node.value)])
    .map((name) => name.replace(/[\s_]+/g, '').toLowerCase())
    .filter(Boolean);
}

/** Classes, properties and shapes are looked up by their IRIs, so each keeps its entry. */
function isSchemaTriple({ predicate, object }: Triple): boolean {
  return predicate.value === `${RDF}type`
    ? [RDF, RDFS, OWL, SHACL].some((start) => object.value.startsWith(start)) &&
        !/#(NamedIndividual|Thing|Resource)$/.test(object.value)
    : /#(sub\w+Of|domain|range)$/.test(predicate.value);
}

/** Whether another node has a different number or date for the same property. One sentence could not give both. */
function isContested({ predicate, object }: Triple, other: Term, graph: Graph): boolean {
  const rivals =
    object.termType === 'Literal' && /^-?\d/.test(object.value) ? graph.aboutBy(other, predicate.value) : [];
  return rivals.length > 0 && rivals.every((rival) => rival.object.value !== object.value);
}

/** The `owl:sameAs` triple in whose subject's description a node is told. */
export function twinLinkOf(node: Term, graph: Graph): Triple | undefined {
  const [link, other] = node.termType === 'NamedNode' ? sameAsLinksTo(node, graph) : [];
  if (!link || other || link.subject.termType !== 'NamedNode') return undefined;
  const owner = link.subject;
  const own = graph.about(node);
  // Of two that point at each other, the first by IRI is the owner.
  const isOwner = sameAsLinksTo(owner, graph).every(
    ({ subject }) => subject === node && owner.key < node.key,
  );
  if (!isOwner || own.length === 0 || [...own, ...graph.about(owner)].some(isSchemaTriple)) return undefined;
  if (own.some((triple) => isContested(triple, owner, graph))) return undefined;
  const names = namesOf(owner, graph);
  return namesOf(node, graph).some((name) => names.includes(name)) ? link : undefined;
}
