// Reads class expressions and data ranges, as OWL 2 maps them to RDF.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { OWL, RDF, RDFS, XSD } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { flag, truthOf } from '../values/flags';
import { allOf } from '../reading';
import type { Structure } from '../rules/structure';
import {
  countOf,
  exactValue,
  FACET_NAMES,
  facetOf,
  isDatatype,
  nameIn,
  nounFor,
  booleanOf,
  type Facet,
} from '../rules/terms';
import { ANYTHING, NOTHING, type ClassExpression, type Restriction, type Step } from './claims';
import { combined, negated, restricted } from './simplify';

/** The predicates that make an expression by themselves. */
const CONNECTIVE = /^(intersectionOf|unionOf|complementOf|datatypeComplementOf|oneOf)$/;
/** Those that make one together with others. */
const RESTRICTING =
  /^(on(Property|Properties|Class|DataRange|Datatype)|withRestrictions|(some|all)ValuesFrom|has(Value|Self)|(min|max)?(qualified)?cardinality)$/i;

export function isConnective({ predicate }: Triple): boolean {
  return CONNECTIVE.test(nameIn(OWL, predicate));
}

/** Whether a triple is part of what defines an expression, and not a statement about it. */
export function isDefining(triple: Triple): boolean {
  return isConnective(triple) || RESTRICTING.test(nameIn(OWL, triple.predicate));
}

/** Whether a triple only declares that its subject is an expression. */
export function isDeclaration({ predicate, object }: Triple): boolean {
  const name = nameIn(OWL, object) || nameIn(RDFS, object);
  return predicate.value === `${RDF}type` && /^(Class|Restriction|Datatype|DataRange)$/.test(name);
}

export function isAnonymousExpression(term: Term, structure: Structure): boolean {
  return term.termType === 'BlankNode' && structure.data.graph.about(term).some(isDefining);
}

/** A property, or a blank node that is the inverse of one. */
export function stepOf(term: Term, structure: Structure): Step | undefined {
  const { schema } = structure.data;
  if (term.termType === 'NamedNode') return { property: schema.property(term), inverse: false };
  const [inverse, other] = structure.about(term, `${OWL}inverseOf`);
  if (inverse?.object.termType !== 'NamedNode' || other) return undefined;
  structure.use([inverse]);
  structure.take(term, `${RDF}type`);
  return { property: schema.property(inverse.object), inverse: true };
}

/** The value that a property is said to have. The strings "false" and "no" are flags where the property asks for one. */
export function valueFor({ property }: Step, term: Term, structure: Structure): Entity {
  const truth = truthOf(term, property.words, 'thing');
  if (truth !== undefined) return flag(truth, term.key);
  const exact = exactValue(term, structure.data);
  // Only the property shows that a number is an id or a year, which takes no thousands separators.
  const own = exact.kind === 'number' && structure.data.entities.asObject(term, property.words);
  return own && own.text === term.value ? own : exact;
}

/** A node's defining values, by the local names of their predicates. */
type Values = ReadonlyMap<string, Term>;

/** What a restriction asks of its property's values. Undefined for a combination that OWL 2 does not have. */
function demandOf(
  step: Step,
  values: Values,
  structure: Structure,
): Pick<Restriction, 'demand' | 'filler'> | undefined {
  const demands = [...values].filter(([name]) => !/^on(Property|Class|DataRange)$/.test(name));
  const [kind, otherKind] = ['onClass', 'onDataRange'].flatMap((name) => values.get(name) ?? []);
  const [[name, value] = [], another] = demands;
  if (!value || otherKind) return undefined;
  if (!another && !kind) {
    if (name === 'someValuesFrom') return { demand: { min: 1 }, filler: expressionOf(value, structure) };
    if (name === 'allValuesFrom') return { demand: 'only', filler: expressionOf(value, structure) };
    if (name === 'hasValue') return { demand: { value: valueFor(step, value, structure) }, filler: ANYTHING };
    if (name === 'hasSelf') return booleanOf(value) ? { demand: 'self', filler: ANYTHING } : undefined;
  }
  const names = kind
    ? ['qualifiedCardinality', 'minQualifiedCardinality', 'maxQualifiedCardinality']
    : ['cardinality', 'minCardinality', 'maxCardinality'];
  const [exactly, min, max] = names.map((one) => countOf(values.get(one)));
  const understood = exactly === undefined ? [min, max].filter((count) => count !== undefined).length : 1;
  if (understood < demands.length) return undefined;
  return {
    demand: { min: exactly ?? min, max: exactly ?? max },
    filler: kind ? expressionOf(kind, structure) : ANYTHING,
  };
}

function restrictedDatatype(values: Values, structure: Structure): ClassExpression | undefined {
  const [datatype, head] = [values.get('onDatatype'), values.get('withRestrictions')];
  if (datatype?.termType !== 'NamedNode' || !head || values.size > 2) return undefined;
  const triples = structure.list(head)?.flatMap((item) => structure.about(item));
  const facets = allOf(
    triples?.map(({ predicate, object }) =>
      facetOf(nameIn(XSD, predicate) || nameIn(RDF, predicate), object, structure.data),
    ),
  );
  // The length of binary data is in bytes, and a length is worded in characters.
  const isBinary = datatype.value.endsWith('Binary') && facets?.some(({ name }) => /length/i.test(name));
  if (!triples || !facets?.length || isBinary) return undefined;
  structure.use(triples);
  const rank = ({ name }: Facet): number => FACET_NAMES.indexOf(name);
  return {
    is: 'named',
    noun: nounFor(datatype, structure.data),
    isDatatype: true,
    facets: facets.sort((a, b) => rank(a) - rank(b)),
  };
}

function understood(values: Values, structure: Structure): ClassExpression | undefined {
  const on = values.get('onProperty');
  if (on) {
    const step = stepOf(on, structure);
    const demand = step && demandOf(step, values, structure);
    if (!demand) return undefined;
    // A link from a thing to itself is its own inverse.
    return restricted({
      is: 'restriction',
      ...step,
      ...demand,
      inverse: step.inverse && demand.demand !== 'self',
    });
  }
  const [[name = '', value] = [], another] = values;
  if (!value || another) return restrictedDatatype(values, structure);
  if (/complementOf$/i.test(name)) return negated(expressionOf(value, structure));
  const items = CONNECTIVE.test(name) ? structure.list(value) : undefined;
  if (!items) return undefined;
  if (name === 'oneOf')
    return items.length > 0
      ? { is: 'one-of', items: items.map((item) => exactValue(item, structure.data)) }
      : NOTHING;
  return combined(
    name === 'unionOf' ? 'or' : 'and',
    items.map((item) => expressionOf(item, structure)),
  );
}

/** The expression that some triples of one node define. It is verbatim unless all of them are understood. */
export function definedBy(triples: readonly Triple[], structure: Structure): ClassExpression {
  structure.use(triples);
  const values = new Map(triples.map(({ predicate, object }) => [nameIn(OWL, predicate), object]));
  const expression = values.size === triples.length ? understood(values, structure) : undefined;
  return expression ?? { is: 'verbatim', code: structure.verbatim(triples) };
}

export function expressionOf(term: Term, structure: Structure): ClassExpression {
  if (term.termType === 'NamedNode') {
    if (term.value === `${OWL}Nothing`) return NOTHING;
    if (term.value === `${OWL}Thing` || term.value === `${RDFS}Resource`) return ANYTHING;
    const { data } = structure;
    return {
      is: 'named',
      noun: nounFor(term, data),
      term: data.entities.of(term),
      isDatatype: isDatatype(term),
    };
  }
  if (term.termType !== 'BlankNode')
    return { is: 'verbatim', code: { key: term.key, text: term.key, kind: 'code' } };
  return structure.nested(() => {
    const all = structure.about(term);
    const defining = all.filter(isDefining);
    if (defining.length === 0) {
      const label = structure.data.labels.of(term);
      return label ? { is: 'named', noun: label } : { is: 'verbatim', code: structure.verbatim(all) };
    }
    structure.use(all.filter(isDeclaration));
    return definedBy(defining, structure);
  });
}
