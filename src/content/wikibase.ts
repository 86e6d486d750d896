import type { Graph, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri, localName, RDF, WIKIBASE } from '../rdf/vocabulary';
import { dateText } from './dates';
import type { Entity } from './fact';
import { wikidataId } from './known-terms';
import nodes from './nodes.json';
import { entityValue, type Claim, type Link, type Period, type Value } from './meaning';
import { leftOut, type Data, type Reading, type Status } from './reading';

/** Wikidata's qualifiers for the start, the end and the moment of a statement. */
const PERIODS = new Map<string, keyof Period>([
  ['P580', 'from'],
  ['P582', 'to'],
  ['P585', 'at'],
]);
const ONE = 'Q199';
const JULIAN = 'Q1985786';

/** "statement/value" for `psv:P569`, "" for `p:P569`; undefined for a predicate that is not Wikibase's. */
function roleOf({ value }: Term): string | undefined {
  return /\/prop\/((?:[a-z-]+\/)*)P\d+$/.exec(value)?.[1]?.replace(/\/$/, '');
}

function field(graph: Graph, node: Term | undefined, name: string): Term | undefined {
  return node && graph.aboutBy(node, WIKIBASE + name)[0]?.object;
}

/** A date with no more than its precision: 9 is a year, 10 a month, 11 a day. */
function dateAt(
  lexical: string,
  precision: number,
  { locale }: Data,
): Pick<Entity, 'text' | 'kind'> | undefined {
  const [, year = '', month, day] = /^\+?(-?\d{4,})-(\d\d)-(\d\d)/.exec(lexical) ?? [];
  const yearText = dateText(year, 'gYear', locale);
  if (!yearText) return undefined;
  if (precision === 8 && Number(year) > 0)
    return { text: `the ${year.replace(/^0+/, '').slice(0, -1)}0s`, kind: 'year' };
  if (precision <= 9) return { text: precision < 9 ? `about ${yearText}` : yearText, kind: 'year' };
  const text =
    precision === 10
      ? dateText(`${year}-${month}`, 'gYearMonth', locale)
      : dateText(`${year}-${month}-${day}`, 'date', locale);
  return text ? { text, kind: precision === 10 ? 'year' : 'date' } : undefined;
}

/** A simple value, with the precision or the unit that its full value adds. */
function valueFor({ subject, predicate, object }: Triple, data: Data): Value {
  const { graph, entities, schema } = data;
  if (object.termType === 'BlankNode' || object.value.includes('/.well-known/genid/'))
    return { is: 'unknown' };
  const entity = entities.asObject(object, schema.property(predicate).words);
  const fulls = graph
    .predicatesOf(subject)
    .filter((own) => roleOf(own)?.endsWith('/value') && localName(own.value) === localName(predicate.value))
    .flatMap((own) => graph.aboutBy(subject, own.value));
  const same = (name: string): Term | undefined =>
    fulls
      .map((triple) => triple.object)
      .find((node) => field(graph, node, name)?.value.replace(/^\+/, '') === object.value.replace(/^\+/, ''));
  if (entity.kind === 'date') {
    const full = same('timeValue') ?? (fulls.length === 1 ? fulls[0]?.object : undefined);
    // Without its precision, the first of a month may stand for the month, and January 1 for the year.
    const assumed = /-01-01T00:00:00/.test(object.value) ? 9 : /-01T00:00:00/.test(object.value) ? 10 : 11;
    const precision = Number(field(graph, full, 'timePrecision')?.value ?? assumed);
    const date = dateAt(object.value, precision, data);
    const converted =
      precision > 10 && localName(field(graph, full, 'timeCalendarModel')?.value ?? '') === JULIAN;
    return entityValue({
      ...entity,
      ...date,
      ...(converted && date && { text: `${date.text} (Gregorian)` }),
    });
  }
  const unit = field(graph, same('quantityAmount'), 'quantityUnit');
  if (!unit || localName(unit.value) === ONE)
    return entityValue(unit ? { ...entity, kind: 'number' } : entity);
  const name =
    data.labels.of(unit) ??
    (nodes.wikidataUnits as Partial<Record<string, string>>)[
      unit.value.replace('http://www.wikidata.org/entity/', '')
    ];
  return entityValue(
    name
      ? { ...entity, kind: 'number', unit: name }
      : { ...entity, kind: 'number', text: `${entity.text} (unit ${localName(unit.value)})` },
  );
}

function statementOf({ predicate, object: node }: Triple, reading: Reading): Claim | undefined {
  const { data } = reading;
  const triples = reading.rest(node);
  const main = triples.find((triple) => roleOf(triple.predicate) === 'statement');
  const none = triples.find(
    (triple) =>
      roleOf(triple.object) === 'novalue' && localName(triple.object.value) === localName(predicate.value),
  );
  const isLink = data.senses(data.schema.property(predicate)).object === 'link';
  const qualifiers = triples.filter(
    (triple) =>
      roleOf(triple.predicate) === 'qualifier' &&
      !isLink &&
      !nodes.asideQualifiers.includes(wikidataId(triple.predicate.value) ?? ''),
  );
  if (!main && !none) return undefined;
  reading.said.push(...[main ?? none ?? []].flat(), ...qualifiers);
  reading.skip(reading.rest(node), leftOut('bookkeeping'));

  const period: Period = {};
  const notes: Link[] = [];
  for (const qualifier of qualifiers) {
    const value = valueFor(qualifier, data);
    const bound = qualifier.predicate.value.includes('wikidata.org')
      ? PERIODS.get(localName(qualifier.predicate.value))
      : undefined;
    if (bound && value.is === 'entity' && !period[bound]) period[bound] = value.entity;
    else notes.push({ property: data.schema.property(qualifier.predicate), value });
  }
  const value: Value = main ? valueFor(main, data) : { is: 'none' };
  return {
    is: 'link',
    property: data.schema.property(predicate),
    value,
    notes,
    ...(Object.keys(period).length > 0 && { period }),
  };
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

/** The status of a Wikibase triple that asserts nothing of its own. */
export function wikibaseStatus({ subject, predicate, object }: Triple, graph: Graph): Status | undefined {
  const isDeprecated = (node: Term): boolean =>
    field(graph, node, 'rank')?.value === `${WIKIBASE}DeprecatedRank`;
  if (isDeprecated(subject) || isDeprecated(object)) return leftOut('deprecated');
  const isType = predicate.value === `${RDF}type`;
  const role = roleOf(isType ? object : predicate);
  if ((isType ? object : predicate).value.startsWith(WIKIBASE) || role === 'direct-normalized')
    return leftOut('bookkeeping');
  if (role !== 'direct' && !(role === 'novalue' && !field(graph, subject, 'rank'))) return undefined;
  const id = localName((isType ? object : predicate).value);
  const hasStatement = graph
    .predicatesOf(subject)
    .some(
      (own) =>
        localName(own.value) === id &&
        roleOf(own) === '' &&
        graph.aboutBy(subject, own.value).some(({ object: node }) => graph.about(node).length > 0),
    );
  return hasStatement ? leftOut('duplicate') : undefined;
}

/** Whether a root is part of an export's machinery: a value, a reference, a site link, a predicate's declaration. */
export function isPlumbing(root: Term, graph: Graph): boolean {
  const own = graph.about(root);
  const types = own
    .filter(({ predicate }) => predicate.value === `${RDF}type`)
    .map(({ object }) => canonicalIri(object.value));
  const isAbout = own.some(
    ({ predicate, object }) =>
      canonicalIri(predicate.value) === 'https://schema.org/about' && isEntity(object, graph),
  );
  return (
    roleOf(root) !== undefined ||
    own.some(({ predicate }) => /#wikiGroup$/.test(predicate.value)) ||
    types.some((type) => type.startsWith(WIKIBASE) && /(Value|Reference|Dump)$/.test(type)) ||
    (isAbout && types.some((type) => /schema\.org\/(Article|Dataset)$/.test(type))) ||
    own.some(
      ({ predicate, object }) =>
        predicate.value.endsWith('#sameAs') && own.length === 1 && isEntity(object, graph),
    )
  );
}

function isEntity(term: Term, graph: Graph): boolean {
  return graph
    .aboutBy(term, `${RDF}type`)
    .some(({ object }) => object.value === `${WIKIBASE}Item` || object.value === `${WIKIBASE}Property`);
}

/** An item or a property that an export carries only so that it can be named. */
export function isStub(root: Term, graph: Graph): boolean {
  return isEntity(root, graph) && !graph.about(root).some(({ predicate }) => roleOf(predicate) !== undefined);
}

/** An item that has claims of its own. */
export function isMain(root: Term, graph: Graph): boolean {
  return isEntity(root, graph) && !isStub(root, graph);
}
