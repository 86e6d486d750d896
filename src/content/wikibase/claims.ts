import type { Triple } from '../../rdf/graph';
import { localName, RDF } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { wikidataId } from '../names/known-terms';
import type { Claim, Link, Period, Value } from '../meaning';
import nodes from '../folding/nodes.json';
import { periodWith } from '../folding/periods';
import { leftOut, type Reading } from '../reading';
import { outrankedAmong } from './ranks';
import { roleOf } from './terms';
import { valueFor } from './values';

/** Wikidata's qualifiers for the start, the end and the moment of a statement. */
const BOUNDS = new Map<string, 'from' | 'to' | 'at'>([
  ['P580', 'from'],
  ['P582', 'to'],
  ['P585', 'at'],
]);

const UNKNOWN_DATE: Entity = { key: 'unknown date', text: 'an unknown date', kind: 'text' };

/** Wikidata's "death of subject" speaks of the statement, which a reader does not see. */
function withoutSubject(value: Value): Value {
  if (value.is !== 'entity') return value;
  return {
    ...value,
    entity: { ...value.entity, text: value.entity.text.replace(/^death of subject$/, 'death') },
  };
}

function statementOf({ subject, predicate, object: node }: Triple, reading: Reading): Claim | undefined {
  const { data } = reading;
  const triples = reading.rest(node);
  const main = triples.find((triple) => roleOf(triple.predicate) === 'statement');
  const none = triples.find(
    ({ object }) => roleOf(object) === 'novalue' && localName(object.value) === localName(predicate.value),
  );
  const core = main ?? none;
  if (!core) return undefined;
  const property = data.schema.property(predicate);
  const { object: kind, lasting } = data.senses(property);
  const idOf = (qualifier: Triple): string => wikidataId(qualifier.predicate.value) ?? '';
  const isEnding = (qualifier: Triple): boolean => nodes.endingQualifiers.includes(idOf(qualifier));
  const qualifiers = triples.filter(
    (triple) =>
      roleOf(triple.predicate) === 'qualifier' &&
      !nodes.asideQualifiers.includes(idOf(triple)) &&
      // A link's other qualifiers give its language or its format.
      (kind !== 'link' || BOUNDS.has(idOf(triple)) || isEnding(triple)),
  );
  reading.said.push(core, ...qualifiers);
  reading.skip(reading.rest(node), leftOut('bookkeeping'));

  const dates: Period = {};
  const notes: Link[] = [];
  for (const qualifier of qualifiers) {
    const [value, bound] = [valueFor(qualifier, data), BOUNDS.get(idOf(qualifier))];
    if (bound && !dates[bound]) dates[bound] = value.is === 'entity' ? value.entity : UNKNOWN_DATE;
    else notes.push({ property: data.schema.property(qualifier.predicate), value: withoutSubject(value) });
  }
  const isOver =
    qualifiers.some(isEnding) ||
    (Object.keys(dates).length > 0 && outrankedAmong(subject, predicate, data.graph).has(node));
  const period = periodWith(dates, { subject: data.entities.of(subject), lasting, isOver });
  const value = main ? valueFor(main, data) : ({ is: 'none' } as const);
  return { is: 'link', property, value, notes, ...(period && { period }) };
}

/** A Wikibase statement with its qualifiers, or a direct claim. */
export function wikibaseClaimOf(triple: Triple, reading: Reading): Claim | undefined {
  const { data } = reading;
  if (roleOf(triple.predicate) === '' && data.ownership.link(triple.object))
    return statementOf(triple, reading);
  if (roleOf(triple.predicate) === 'direct')
    return { is: 'link', property: data.schema.property(triple.predicate), value: valueFor(triple, data) };
  const isNone = triple.predicate.value === `${RDF}type` && roleOf(triple.object) === 'novalue';
  return isNone
    ? { is: 'link', property: data.schema.property(triple.object), value: { is: 'none' } }
    : undefined;
}
