import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, OWL, RDF, RDFS, XSD } from '../rdf/vocabulary';
import {
  entityValue,
  type Axiom,
  type Bounds,
  type Claim,
  type ClassExpression,
  type Restriction,
} from './meaning';
import predicates from './predicates.json';
import { allOf, type Reading } from './reading';

const MOST_DEPTH = 12;

const AXIOMS = new Map<string, Axiom['is']>([
  [`${RDFS}subClassOf`, 'subclass'],
  [`${OWL}equivalentClass`, 'equivalent'],
  [`${OWL}disjointWith`, 'disjoint'],
]);

const ANYTHING: ClassExpression = { is: 'anything' };
const FACETS = new Map(Object.entries(predicates.facets));
const DATATYPES = new Map(Object.entries(predicates.datatypes));

/** The common noun for a class or a datatype. */
export function nounFor(term: Term, { data }: Reading): string {
  const isDatatype = term.value.startsWith(XSD) || term.value.startsWith(RDF) || term.value.startsWith(RDFS);
  return (
    (isDatatype ? DATATYPES.get(localName(term.value)) : undefined) ??
    data.labels.ofClass(term) ??
    data.entities.of(term).text
  );
}

function restrictionOf(node: Term, on: Term, reading: Reading, depth: number): Restriction | undefined {
  const one = (name: string): Term | undefined => reading.take(node, OWL + name)[0];
  const [inverted] = on.termType === 'BlankNode' ? reading.take(on, `${OWL}inverseOf`) : [];
  if ((inverted ?? on).termType !== 'NamedNode') return undefined;
  const count = (...names: string[]): number | undefined =>
    names
      .map(one)
      .map((term) => term && Number(term.value))
      .find((number) => number !== undefined);
  const [some, only, value, self] = [
    one('someValuesFrom'),
    one('allValuesFrom'),
    one('hasValue'),
    one('hasSelf'),
  ];
  const exactly = count('cardinality', 'qualifiedCardinality');
  const bounds: Bounds = {
    min: exactly ?? count('minCardinality', 'minQualifiedCardinality'),
    max: exactly ?? count('maxCardinality', 'maxQualifiedCardinality'),
  };
  const demands: Restriction['demand'][] = [
    ...(some ? [{ min: 1 }] : []),
    ...(only ? ['only' as const] : []),
    ...(value ? [{ value: reading.data.entities.asObject(value, '') }] : []),
    ...(self ? ['self' as const] : []),
    ...((bounds.min ?? bounds.max) === undefined ? [] : [bounds]),
  ];
  const of = some ?? only ?? one('onClass') ?? one('onDataRange');
  const filler = of ? expressionOf(of, reading, depth + 1) : ANYTHING;
  const [demand, another] = demands;
  if (!demand || another || !filler || Object.values(bounds).some(Number.isNaN)) return undefined;
  return {
    is: 'restriction',
    property: reading.data.schema.property(inverted ?? on),
    inverse: inverted !== undefined,
    demand,
    filler,
  };
}

/** "integer of at least 13 and less than 20". */
function restrictedDatatype(node: Term, reading: Reading): ClassExpression | undefined {
  const [[datatype], [head]] = [
    reading.take(node, `${OWL}onDatatype`),
    reading.take(node, `${OWL}withRestrictions`),
  ];
  const bounds = allOf(
    (head && reading.takeList(head))?.map((facet) => {
      const [only, other] = reading.rest(facet);
      const words = only && !other && FACETS.get(localName(only.predicate.value));
      if (!words) return undefined;
      reading.said.push(only);
      return `${words} ${reading.data.entities.asObject(only.object, '').text}`;
    }),
  );
  return (
    datatype && bounds && { is: 'named', noun: `${nounFor(datatype, reading)} of ${bounds.join(' and ')}` }
  );
}

function constructedFrom(node: Term, reading: Reading, depth: number): ClassExpression | undefined {
  const one = (name: string): Term | undefined => reading.take(node, OWL + name)[0];
  const parts = (head: Term): ClassExpression[] | undefined =>
    allOf(reading.takeList(head)?.map((item) => expressionOf(item, reading, depth + 1)));
  const [on, all, any, opposite, members] = [
    'onProperty',
    'intersectionOf',
    'unionOf',
    'complementOf',
    'oneOf',
  ].map(one);
  if ([on, all, any, opposite, members].filter(Boolean).length !== 1) return undefined;
  if (on) return restrictionOf(node, on, reading, depth);
  if (opposite) {
    const of = expressionOf(opposite, reading, depth + 1);
    const isSome =
      of?.is === 'restriction' &&
      typeof of.demand === 'object' &&
      'min' in of.demand &&
      of.demand.min === 1 &&
      of.demand.max === undefined;
    return isSome ? { ...of, demand: { max: 0 } } : of && { is: 'not', of };
  }
  if (members) {
    const items = reading.takeList(members)?.map((item) => reading.data.entities.asObject(item, ''));
    return items && { is: 'one-of', items };
  }
  const of = parts(all ?? any ?? node);
  return of && (of.length === 1 ? of[0] : { is: all ? 'and' : 'or', of });
}

/** Undefined unless every triple of the expression is understood: half an axiom would be a false one. */
export function expressionOf(term: Term, reading: Reading, depth = 0): ClassExpression | undefined {
  if (term.value === `${OWL}Thing`) return ANYTHING;
  if (term.termType === 'NamedNode') return { is: 'named', noun: nounFor(term, reading) };
  if (depth > MOST_DEPTH || !reading.data.ownership.link(term)) return undefined;
  reading.take(term, `${RDF}type`);
  const expression =
    reading.attempt(() => restrictedDatatype(term, reading)) ?? constructedFrom(term, reading, depth);
  return reading.rest(term).length === 0 ? expression : undefined;
}

/** An RDFS or OWL axiom, or a property's characteristic. */
export function axiomOf({ subject, predicate, object }: Triple, reading: Reading): Claim | undefined {
  const { schema } = reading.data;
  if (
    predicate.value === `${OWL}members` &&
    reading.data.graph.about(subject).some((own) => own.object.value === `${OWL}AllDisjointClasses`)
  ) {
    const of = allOf(reading.takeList(object)?.map((item) => expressionOf(item, reading)));
    return of && { is: 'exclusive', noun: '', expression: { is: 'or', of } };
  }
  if (
    /#(distinctMembers|members)$/.test(predicate.value) &&
    reading.data.graph.about(subject).some((own) => own.object.value === `${OWL}AllDifferent`)
  ) {
    const items = reading.takeList(object)?.map((item) => reading.data.entities.asObject(item, ''));
    return items && { is: 'exclusive', noun: '', expression: { is: 'one-of', items } };
  }
  if (subject.termType !== 'NamedNode') return undefined;
  if (
    predicate.value === `${RDF}type` &&
    object.value.startsWith(OWL) &&
    /(Functional|[sS]ymmetric|Transitive|[rR]eflexive)Property$/.test(object.value)
  ) {
    return {
      is: 'link',
      property: schema.property(object),
      value: entityValue({ key: 'true', text: 'true', kind: 'flag' }),
    };
  }
  const kind = AXIOMS.get(predicate.value);
  if (
    kind ||
    [`${RDFS}domain`, `${RDFS}range`].includes(predicate.value) ||
    /^(domain|range)Includes$/.test(localName(predicate.value))
  ) {
    const expression = expressionOf(object, reading);
    if (!expression) return undefined;
    // "Every image is an image" would hide that these are two classes.
    if (
      kind &&
      expression.is === 'named' &&
      expression.noun.toLowerCase() === nounFor(subject, reading).toLowerCase()
    )
      return {
        is: 'link',
        property: schema.property(predicate),
        value: entityValue({ key: object.key, text: object.value, kind: 'code' }),
      };
    return kind
      ? { is: kind, noun: nounFor(subject, reading), expression }
      : { is: 'link', property: schema.property(predicate), value: { is: 'class', expression } };
  }
  if (
    !predicate.value.startsWith(OWL) ||
    !/^(intersectionOf|unionOf|oneOf|complementOf)$/.test(localName(predicate.value))
  )
    return undefined;
  reading.said.length = 0;
  const expression = constructedFrom(subject, reading, 0);
  return expression && { is: 'equivalent', noun: nounFor(subject, reading), expression };
}
