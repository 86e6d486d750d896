import type { Term } from '../../rdf/terms';
import { SHACL } from '../../rdf/vocabulary';
import type { Views } from '../rules/structure';

/** Whether a node is a SPARQL constraint, rule or target, whose message is all that says in words what it does. */
export function hasQuery(node: Term, { graph }: Pick<Views, 'graph'>): boolean {
  return ['select', 'ask', 'construct'].some((name) => graph.aboutBy(node, SHACL + name).length > 0);
}

/** Whether a node is a shape's one SPARQL constraint or rule, so that its message and its query need not say whose they are. */
export function isOnlyQueryOf(
  shape: Term | null,
  node: Term,
  data: Pick<Views, 'graph' | 'ownership'>,
): boolean {
  const link = data.ownership.link(node);
  if (link?.subject !== shape || !/^(sparql|rule)$/.test(link.predicate.value.replace(SHACL, '')))
    return false;
  return data.graph.about(shape).every(({ object }) => hasQuery(object, data) === (object === node));
}
