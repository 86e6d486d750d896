import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, OSLC, RDF, SHACL } from '../../rdf/vocabulary';
import { allOf } from '../reading';
import type { Views } from '../rules/structure';
import { exactValue, nameIn, nounFor } from '../rules/terms';
import type { Constraint, Target } from './claims';

/** More would be too many to repeat in every sentence. */
const MOST_TARGETS = 3;

export function isTargeting(predicate: Term): boolean {
  return nameIn(SHACL, predicate).startsWith('target') || predicate.value === `${OSLC}describes`;
}

function targetIn({ predicate, object }: Triple, data: Views): Target | undefined {
  const name = nameIn(SHACL, predicate);
  if (name === 'targetNode') return { is: 'node', node: exactValue(object, data) };
  if (object.termType !== 'NamedNode') return undefined;
  if (name === 'targetClass' || predicate.value === `${OSLC}describes`)
    return { is: 'class', noun: nounFor(object, data) };
  const is = name === 'targetSubjectsOf' ? 'subjects' : name === 'targetObjectsOf' ? 'objects' : undefined;
  return is && { is, property: data.schema.property(object) };
}

/** A shape that is also a class applies to its own instances, beside any other targets. */
function isOwnTarget(shape: Term, { graph, schema }: Views): boolean {
  const types = graph
    .aboutBy(shape, `${RDF}type`)
    .flatMap(({ object }) => [object.value, ...schema.ancestorsOf(object.value)])
    .map(localName);
  const isShape = types.includes('NodeShape') || types.includes('PropertyShape');
  return (
    shape.termType === 'NamedNode' && (types.includes('ShapeClass') || (isShape && types.includes('Class')))
  );
}

export function targetsOf(shape: Term, data: Views): Constraint['targets'] {
  const { graph, ownership } = data;
  const triples = graph
    .predicatesOf(shape)
    .filter(isTargeting)
    .flatMap(({ value }) => graph.aboutBy(shape, value).slice(0, MOST_TARGETS + 1));
  const named = allOf(ownership.sorted(triples).map((triple) => targetIn(triple, data)));
  if (!named || named.length > MOST_TARGETS) return 'listed';
  const isUnnamed = isOwnTarget(shape, data) && triples.every(({ object }) => object !== shape);
  return isUnnamed ? [{ is: 'class', noun: nounFor(shape, data) }, ...named] : named;
}
