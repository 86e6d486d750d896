// Nodes with an IRI that hold a value for several subjects, as a date that two events share does.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import type { Value } from '../meaning';
import { Reading, SHOWN, type Data } from '../reading';
import { among, fieldName, fieldsOf, isType, typesOf } from './fields';
import nodes from './nodes.json';
import { plainValueOf } from './plain-values';
import { isPlumbingNode } from './plumbing';
import { hasTellingClass } from './telling-classes';
import { joinedValue, wrappedValue } from './wrapped-values';
import { nameRank } from '../predicates';
import { headOf } from '../words/word-classes';

/** A node that more triples point at is worth looking up. */
const MOST_USES = 50;

/** The value that a triple's object stands for, where that is all there is to the object. It then needs no description. */
export function sharedValueOf(triple: Triple, data: Data): Value | undefined {
  const { graph, ownership, labels, schema } = data;
  const node = triple.object;
  const links = node.termType === 'NamedNode' ? graph.pointingAt(node) : [];
  if (links.length < 2 || links.length > MOST_USES || ownership.keptApart.has(node.key)) return undefined;
  // A node that holds another shared one could be part of a ring.
  const isPlain = (own: Triple): boolean => isType(own) || own.object.termType === 'Literal';
  const endsSoon = ({ object }: Triple): boolean =>
    graph.about(object).every((inner) => isPlain(inner) || graph.about(inner.object).every(isPlain));
  const isLeaf = (): boolean =>
    ownership.triplesOf(node).every((own) => isType(own) || ownership.link(own.object) || endsSoon(own));
  if (!links.every((link) => isPlumbingNode(node, link, graph)) || labels.of(node) || !isLeaf())
    return undefined;
  if (hasTellingClass(triple, data)) return undefined;
  const reading = new Reading(data);
  reading.said.push(triple);
  const value =
    plainValueOf(fieldsOf(node, reading), reading, 2) ??
    reading.attempt(() => wrappedValue(triple, schema.property(triple.predicate), reading, 2)) ??
    joinedValue(triple, schema.property(triple.predicate), reading, 2);
  reading.skip(typesOf(node, reading), SHOWN);
  return value?.is === 'entity' && reading.lifted.length === 0 && reading.rest(node).length === 0
    ? value
    : undefined;
}

/** Whether a node's label is the value that it holds, as "58.0 in" is. */
function isLabelledByValue(node: Term, { graph, labels, schema }: Data): boolean {
  const label = labels.of(node) ?? '';
  const number = /^-?\d[\d.]*/.exec(label)?.[0];
  if (!number) return false;
  const fields = graph.about(node).filter((own) => !isType(own) && own.object.value !== label);
  const isShown = (field: Triple): boolean =>
    nameRank(field.predicate) === undefined &&
    (among(nodes.units)(field)
      ? label !== number
      : fieldName(field) === 'value' && Number(field.object.value) === Number(number));
  const isWrapper = schema.classNounsOf(node).some((noun) => nodes.wrapperNouns.includes(headOf(noun)));
  return fields.every(isShown) && (fields.length > 0 || isWrapper) && !schema.kindOf(node);
}

/** Whether all that a node says is said by the facts that point at it. */
export function isSaidAsValue(node: Term, data: Data): boolean {
  const links = data.graph.pointingAt(node);
  if (links.length === 0 || links.length > MOST_USES || data.ownership.keptApart.has(node.key)) return false;
  return isLabelledByValue(node, data) || links.every((link) => sharedValueOf(link, data));
}
