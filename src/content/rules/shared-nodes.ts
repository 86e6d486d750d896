// An expression or a shape that several rules use is said in each of them, and needs no description of its own.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { RDF, SHACL } from '../../rdf/vocabulary';
import { quotedAxiomOf, takesOperand } from '../owl/axioms';
import { expressionOf, isAnonymousExpression } from '../owl/expressions';
import { ownedRulesOf } from '../shacl/constraints';
import { conformanceTo } from '../shacl/shapes';
import { isTargeting } from '../shacl/targets';
import { Structure, type Views } from './structure';
import { nameIn } from './terms';

const NONE: ReadonlySet<Triple> = new Set();

const TAKES_SHAPES = /^(node|not|qualifiedValueShape|and|or|xone)$/;
const TAKES_VALUES = /^(in|languageIn|ignoredProperties)$/;

/** The triple that a list item or cell is used by: the one that points at the head of its list. */
function useOf(link: Triple, { ownership }: Views): Triple {
  let use = link;
  for (let owner; /^(first|rest)$/.test(nameIn(RDF, use.predicate)) && (owner = ownership.link(use.subject));)
    use = owner;
  return use;
}

/** Reads a node that several triples point at, as their rules do. False if some of them are no rules. */
function readShared(root: Term, structure: Structure): boolean {
  const { graph } = structure.data;
  const isBlank = root.termType === 'BlankNode';
  const isPart = graph.predicatesTo(root).some(({ value }) => value === `${SHACL}property`);
  if (graph.predicatesOf(root).some(isTargeting) || (!isBlank && !isPart)) return false;
  const uses = graph
    .pointingAt(root)
    .map((link) => useOf(link, structure.data))
    .filter(({ predicate }) => !/#annotated(Source|Target)$/.test(predicate.value));
  if (uses.length === 0) return false;
  const names = uses.map(({ predicate }) => nameIn(SHACL, predicate));
  if (names.every((name) => name === 'property')) return Boolean(ownedRulesOf(root, structure, false));
  if (!isBlank) return false;
  const items = structure.list(root);
  if (names.every((name) => TAKES_VALUES.test(name))) return items !== undefined;
  if (names.every((name) => name === 'property' || TAKES_SHAPES.test(name))) {
    for (const shape of items ?? [root]) conformanceTo(shape, structure);
    return true;
  }
  if (!uses.every(takesOperand) || !(items ?? isAnonymousExpression(root, structure))) return false;
  for (const item of items ?? [root]) expressionOf(item, structure);
  return true;
}

/** The triples below a root that are said elsewhere: in the rules that share it, or in the axiom that it annotates. */
export function sharedTriplesOf(root: Term, data: Views): ReadonlySet<Triple> {
  const quoted = data.entities.reified(root);
  if (!quoted && data.graph.pointingAt(root).length < 2) return NONE;
  const read = quoted
    ? quotedAxiomOf(quoted, data)
    : Structure.read(data, (structure) => readShared(root, structure) || undefined);
  return read ? new Set([...read.structure.used, ...read.structure.ignored]) : NONE;
}
