// The parts of a Wikibase export. An extract may lack their type triples, so they are also known by their predicates.
import { remembered } from '../../remembered';
import type { Graph } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { canonicalIri, RDF, WIKIBASE } from '../../rdf/vocabulary';

/** "statement/value" for `psv:P569`, "" for `p:P569`; undefined for a predicate that is not Wikibase's. */
export function roleOf({ termType, value }: Pick<Term, 'termType' | 'value'>): string | undefined {
  if (termType !== 'NamedNode') return undefined;
  return /\/prop\/((?:[a-z-]+\/)*)P\d+$/.exec(value)?.[1]?.replace(/\/$/, '');
}

export function field(graph: Graph, node: Term | undefined, name: string): Term | undefined {
  return node && graph.aboutBy(node, WIKIBASE + name)[0]?.object;
}

export function rankOf(statement: Term, graph: Graph): string | undefined {
  return field(graph, statement, 'rank')?.value.slice(WIKIBASE.length);
}

/** "Unknown value" is a blank node, or an IRI that stands for one. */
export function isUnknown({ termType, value }: Term): boolean {
  return termType === 'BlankNode' || value.includes('/.well-known/genid/');
}

/** The value of a statement, where it has one. */
export function mainValueOf(statement: Term, graph: Graph): Term | undefined {
  return graph.about(statement).find(({ predicate }) => roleOf(predicate) === 'statement')?.object;
}

/** Whether a predicate belongs to a statement, a reference or a value node. */
const isPart = remembered(
  (value) =>
    /^(statement|qualifier|reference)/.test(roleOf({ termType: 'NamedNode', value }) ?? '') ||
    /^(rank|time|quantity|geo|wikiGroup)/.test(value.split(WIKIBASE)[1] ?? ''),
);

/** Whether a root is part of an export's machinery: a value, a reference, a site link, a statement without its item. */
export function isPlumbing(root: Term, graph: Graph): boolean {
  const predicates = graph.predicatesOf(root);
  const types = graph.aboutBy(root, `${RDF}type`).map(({ object }) => canonicalIri(object.value));
  const pointsAtEntity = (name: RegExp, isMeant: (term: Term, graph: Graph) => boolean): boolean =>
    predicates.some(
      ({ value }) =>
        name.test(value) && graph.aboutBy(root, value).some(({ object }) => isMeant(object, graph)),
    );
  const isPage = /\.wik[a-z]+\.org\/wiki\//.test(root.value);
  return (
    roleOf(root) !== undefined ||
    predicates.some(({ value }) => isPart(value)) ||
    /^http:\/\/www\.wikidata\.org\/(entity\/statement|reference|value)\//.test(root.value) ||
    types.some((type) => type.startsWith(WIKIBASE) && /(Value|Reference|Dump)$/.test(type)) ||
    (isPage && pointsAtEntity(/schema\.org\/about$/, hasEntityIri)) ||
    (types.some((type) => /schema\.org\/(Article|Dataset)$/.test(type)) &&
      pointsAtEntity(/schema\.org\/about$/, isEntity)) ||
    (graph.about(root).length === 1 && pointsAtEntity(/#sameAs$/, isEntity))
  );
}

function hasEntityIri({ value }: Term): boolean {
  return /\/entity\/[QP]\d+$/.test(value);
}

function isEntity(term: Term, graph: Graph): boolean {
  return graph
    .aboutBy(term, `${RDF}type`)
    .some(({ object }) => object.value === `${WIKIBASE}Item` || object.value === `${WIKIBASE}Property`);
}

/** An item or a property that an export carries only so that it can be named. */
export function isStub(root: Term, graph: Graph): boolean {
  const predicates = graph.predicatesOf(root);
  if (isEntity(root, graph)) return predicates.every((predicate) => roleOf(predicate) === undefined);
  return (
    hasEntityIri(root) &&
    graph.predicatesTo(root).some((predicate) => roleOf(predicate) !== undefined) &&
    predicates.every(({ value }) => /(label|name|description)$/i.test(value))
  );
}

/** An item that has claims of its own. */
export function isMain(root: Term, graph: Graph): boolean {
  return isEntity(root, graph) && !isStub(root, graph);
}
