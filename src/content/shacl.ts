import type { Triple } from '../rdf/graph';
import { iri, type Term } from '../rdf/terms';
import { localName, RDF, SHACL } from '../rdf/vocabulary';
import { IS_A } from './fact';
import { entityValue, type Constraint, type Link, type Value } from './meaning';
import { nounFor } from './owl';
import predicates from './predicates.json';
import { allOf, leftOut, type Reading } from './reading';

const DEMANDS =
  /^(class|datatype|nodeKind|node|shape|in|hasValue|pattern|(min|max)(Length|Inclusive|Exclusive)|languageIn|or|lessThan|lessThanOrEquals|equals|disjoint)$/;
/** For forms and reports: they constrain nothing. */
const PRESENTATION = /^(order|group|message|description|defaultValue)$/;
const NODE_KINDS = new Map(Object.entries(predicates.nodeKinds));

const CONNECTIVES = new Map<string, NonNullable<Constraint['conditions']>['met']>([
  ['and', 'all'],
  ['node', 'all'],
  ['or', 'at least one'],
  ['xone', 'exactly one'],
  ['not', 'none'],
]);

const nameIn = ({ predicate }: Triple): string =>
  predicate.value.startsWith(SHACL) ? localName(predicate.value) : '';

/** A shape that has a name and a description of its own, as the demand to fit it. */
function fitting(shape: Term, { data }: Reading): Link | undefined {
  if (shape.termType !== 'NamedNode' || data.ownership.link(shape)) return undefined;
  const entity = data.entities.of(shape);
  return {
    property: data.schema.property(iri(`${SHACL}node`)),
    value: entityValue(entity.kind === 'name' ? { ...entity, quoted: true } : entity),
  };
}

/** `sh:or` over shapes that each make one demand of the same kind. */
function alternatives(head: Term, reading: Reading): Link | undefined {
  const options = allOf(
    reading.takeList(head)?.map((shape) => {
      if (!reading.data.ownership.link(shape)) return fitting(shape, reading);
      const [only, other] = reading.rest(shape);
      if (!only || other || !DEMANDS.test(nameIn(only)) || nameIn(only) === 'or') return undefined;
      reading.said.push(only);
      return demandOf(only, reading);
    }),
  );
  const [first] = options ?? [];
  const alike = options?.every(
    ({ property, value }) =>
      property.iri === first?.property.iri || (value.is === 'class' && first?.value.is === 'class'),
  );
  return first && options && alike
    ? { property: first.property, value: { is: 'list', items: options.map(({ value }) => value), or: true } }
    : undefined;
}

function demandOf(triple: Triple, reading: Reading): Link | undefined {
  const { entities, schema, ownership } = reading.data;
  const [name, { object }] = [nameIn(triple), triple];
  if (name === 'or') return alternatives(object, reading);
  const property = schema.property(triple.predicate);
  const items = reading.takeList(object)?.map((item) => entityValue(entities.asObject(item, '')));
  if (items) return { property, value: { is: 'list', items, or: true } };
  if (ownership.link(object)) return undefined;
  const noun =
    name === 'nodeKind'
      ? NODE_KINDS.get(localName(object.value))
      : /^(class|datatype)$/.test(name)
        ? nounFor(object, reading)
        : undefined;
  const entity =
    name === 'pattern'
      ? { key: object.key, text: object.value, kind: 'code' as const }
      : entities.asObject(object, '');
  const quoted = /^(node|shape)$/.test(name) && entity.kind === 'name';
  const value: Value = noun
    ? { is: 'class', expression: { is: 'named', noun } }
    : entityValue(quoted ? { ...entity, quoted } : entity);
  return { property, value };
}

/** The one class that a shape applies to. */
export function targetOf(shape: Term, { data }: Pick<Reading, 'data'>): Triple | undefined {
  const targets = data.graph
    .predicatesOf(shape)
    .flatMap(({ value }) =>
      value.startsWith(`${SHACL}target`) ? data.graph.aboutBy(shape, value).slice(0, 2) : [],
    );
  return targets.length === 1 && targets[0] && nameIn(targets[0]) === 'targetClass' ? targets[0] : undefined;
}

/** A property, its inverse, a sequence as SPARQL writes it, or a choice, whose words will stand in quotation marks. */
function pathOf(path: Term, reading: Reading): Constraint['path'] {
  const { schema } = reading.data;
  if (path.termType === 'NamedNode') return { property: schema.property(path), inverse: false };
  const [inverted] = reading.take(path, `${SHACL}inversePath`);
  if (inverted)
    return inverted.termType === 'NamedNode'
      ? { property: schema.property(inverted), inverse: true }
      : undefined;
  const [choice] = reading.take(path, `${SHACL}alternativePath`);
  const steps = reading.takeList(choice ?? path);
  if (!steps?.every(({ termType }) => termType === 'NamedNode')) return undefined;
  const words = steps.map((step) => schema.property(step).words).join(choice ? '” or “' : ' / ');
  return { property: { iri: '', words, equivalents: [], parents: [] }, inverse: false };
}

function propertyConstraint(node: Term, reading: Reading): Omit<Constraint, 'target'> | undefined {
  const { labels } = reading.data;
  const one = (name: string): Term | undefined => reading.take(node, SHACL + name)[0];
  const [path, severity, name, min, max] = ['path', 'severity', 'name', 'minCount', 'maxCount'].map(one);
  const route = path && pathOf(path, reading);
  if (!route || one('deactivated')?.value === 'true' || one('flags')) return undefined;
  reading.take(node, `${RDF}type`);
  reading.skip(
    reading.rest(node).filter((triple) => PRESENTATION.test(nameIn(triple))),
    leftOut('bookkeeping'),
  );
  // What a value is comes first, and a lower bound before an upper one.
  const rank = (triple: Triple): number =>
    ['class', 'datatype', 'nodeKind', 'min', 'max', ''].findIndex((start) =>
      nameIn(triple).startsWith(start),
    );
  const own = reading
    .rest(node)
    .filter((triple) => DEMANDS.test(nameIn(triple)))
    .sort((a, b) => rank(a) - rank(b));
  const demands = own.flatMap(
    (triple) => reading.attempt(() => (reading.said.push(triple), demandOf(triple, reading))) ?? [],
  );
  // What is not understood is told apart. It only adds to the demands, so those that are understood stay true.
  const [conditions] = reading
    .rest(node)
    .filter((triple) => CONNECTIVES.has(nameIn(triple)))
    .slice(0, 1)
    .map((triple) => reading.attempt(() => (reading.said.push(triple), conditionsOf(triple, reading))));
  const plain = route.property.words === IS_A ? 'type' : route.property.words;
  const words = (route.inverse ? undefined : (name?.value ?? labels.of(node))) ?? plain;
  return {
    is: 'constraint',
    strict: !severity || severity.value === `${SHACL}Violation`,
    path: { ...route, property: { ...route.property, words } },
    min: min && Number(min.value),
    max: max && Number(max.value),
    demands,
    ...(conditions && { conditions }),
  };
}

/** A named shape, or an unnamed one that makes one kind of demand, all of which is understood. Half a condition would be a false one. */
function conditionOf(node: Term, reading: Reading): Constraint | undefined {
  if (!reading.data.ownership.link(node)) {
    const demand = fitting(node, reading);
    return demand && { is: 'constraint', target: undefined, strict: true, demands: [demand] };
  }
  reading.take(node, `${RDF}type`);
  const [only, other] = reading.rest(node);
  if (only && !other && nameIn(only) === 'property') {
    reading.said.push(only);
    return conditionOf(only.object, reading);
  }
  const demands = (): Link[] | undefined =>
    allOf(
      reading
        .rest(node)
        .map((own) =>
          DEMANDS.test(nameIn(own)) ? (reading.said.push(own), demandOf(own, reading)) : undefined,
        ),
    );
  const hasPath = reading.rest(node).some((own) => nameIn(own) === 'path');
  const own = hasPath ? undefined : demands();
  const constraint = hasPath
    ? propertyConstraint(node, reading)
    : own?.length
      ? { is: 'constraint' as const, strict: true, demands: own }
      : undefined;
  return constraint && reading.rest(node).length === 0 ? { ...constraint, target: undefined } : undefined;
}

function conditionsOf(triple: Triple, reading: Reading): Constraint['conditions'] {
  const met = CONNECTIVES.get(nameIn(triple));
  const { object } = triple;
  if (nameIn(triple) === 'node') {
    reading.take(object, `${RDF}type`);
    const parts = reading.data.ownership.link(object) ? reading.take(object, `${SHACL}property`) : [];
    const of = allOf(parts.map((shape) => conditionOf(shape, reading)));
    return of?.length && reading.rest(object).length === 0 ? { met: 'all', of } : undefined;
  }
  const shapes = met === 'none' ? [object] : met && reading.takeList(object);
  const of = allOf(shapes?.map((shape) => conditionOf(shape, reading)));
  return met && of && { met, of };
}

/** A shape's `sh:property`, or a demand that it makes itself. */
export function constraintOf(triple: Triple, reading: Reading): Constraint | undefined {
  const { subject, object } = triple;
  const { ownership, graph, schema } = reading.data;
  if (
    !nameIn(triple) ||
    ownership.link(subject) ||
    graph.aboutBy(subject, `${SHACL}deactivated`).some((own) => own.object.value === 'true')
  )
    return undefined;
  // A class is its own target, but a shape that names others is not about its own instances.
  const isOwnTarget =
    schema.kindOf(subject) === 'class' &&
    graph.predicatesOf(subject).every(({ value }) => !value.startsWith(`${SHACL}target`));
  const targeted = targetOf(subject, reading)?.object ?? (isOwnTarget ? subject : undefined);
  const target = targeted && nounFor(targeted, reading);
  if (nameIn(triple) === 'property') {
    const constraint = ownership.link(object) && propertyConstraint(object, reading);
    return constraint && { ...constraint, target };
  }
  if (nameIn(triple) === 'path') {
    reading.said.length = 0;
    const constraint = propertyConstraint(subject, reading);
    return constraint && { ...constraint, target };
  }
  const hasPath = graph.aboutBy(subject, `${SHACL}path`).length > 0;
  if (hasPath) return undefined;
  const demand = DEMANDS.test(nameIn(triple)) && reading.attempt(() => demandOf(triple, reading));
  if (demand) return { is: 'constraint', target, strict: true, demands: [demand] };
  const conditions = conditionsOf(triple, reading);
  return conditions && { is: 'constraint', target, strict: true, demands: [], conditions };
}
