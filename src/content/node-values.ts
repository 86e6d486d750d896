import type { Triple } from '../rdf/graph';
import { iri, type Term } from '../rdf/terms';
import { localName, RDF } from '../rdf/vocabulary';
import { IS_A, type Entity } from './fact';
import { entityValue, type Link, type Value } from './meaning';
import nodes from './nodes.json';
import { allOf, leftOut, SHOWN, type Reading } from './reading';
import { isVague } from './word-classes';

/** A node with more to it than this is told in a passage of its own. */
const MOST_LINKS = 3;
const MOST_DEPTH = 3;

const isType = ({ predicate }: Triple): boolean => predicate.value === `${RDF}type`;
const among =
  (names: readonly string[]) =>
  ({ predicate }: Triple): boolean =>
    names.includes(localName(predicate.value));

function textOf(triple: Triple, { data }: Reading): Entity {
  return data.entities.asObject(triple.object, data.schema.property(triple.predicate).words);
}

function isFlat(triple: Triple, { data }: Reading): boolean {
  return data.ownership.link(triple.object) !== triple || data.labels.of(triple.object) !== undefined;
}

/** The links beside a node's main one, as its qualifiers. */
function notesOf(links: readonly Triple[], reading: Reading, depth: number): Link[] | undefined {
  reading.said.push(...links);
  const notes =
    links.length <= MOST_LINKS ? allOf(links.map((link) => linkOf(link, reading, depth + 1))) : undefined;
  return notes?.every(({ value, notes: own }) => value.is === 'entity' && !own?.length) ? notes : undefined;
}

/** "5 kg" from a number and its unit, or just the value of a node that wraps one. */
function quantity(links: readonly Triple[], reading: Reading, depth: number): Value | undefined {
  const amount = links.find((link) => among(nodes.values)(link) && isFlat(link, reading));
  const unit = links.find(
    (link) => among(nodes.units)(link) && isFlat(link, reading) && textOf(link, reading).kind !== 'code',
  );
  const notes =
    amount &&
    notesOf(
      links.filter((link) => link !== amount && link !== unit),
      reading,
      depth,
    );
  if (!amount || !notes) return undefined;
  reading.said.push(amount, ...(unit ? [unit] : []));
  const value = textOf(amount, reading);
  const name = unit && textOf(unit, reading).text;
  const text = name && `${value.text} ${(nodes.unitCodes as Partial<Record<string, string>>)[name] ?? name}`;
  return { is: 'entity', entity: text ? { ...value, kind: 'number', text } : value, notes };
}

/** "1889 to 1890" from a node that has just a start and an end. */
function interval(links: readonly Triple[], reading: Reading): Value | undefined {
  const [start, end] = [links.find(among(nodes.starts)), links.find(among(nodes.ends))];
  if (!start || !end || links.length !== 2 || links.some(({ object }) => object.termType !== 'Literal'))
    return undefined;
  reading.said.push(start, end);
  const [from, to] = [textOf(start, reading), textOf(end, reading)];
  return entityValue(
    from.text === to.text
      ? from
      : { key: start.subject.key, kind: 'text', text: `${from.text} to ${to.text}` },
  );
}

/** An address as it stands on an envelope. */
function address(links: readonly Triple[], reading: Reading): Value | undefined {
  const whole = links.find(among(nodes.wholeAddress));
  const rank = ({ predicate }: Triple): number => nodes.addressParts.indexOf(localName(predicate.value));
  const isAddress =
    links.every(among(nodes.addressParts)) &&
    new Set(links.map(rank)).size === links.length &&
    links.some(({ predicate }) => /street|postal|locality|address/i.test(predicate.value));
  if (!links.every((link) => isFlat(link, reading)) || !(whole || isAddress)) return undefined;
  const parts = whole ? [whole] : links.toSorted((a, b) => rank(a) - rank(b));
  reading.said.push(...parts);
  reading.skip(
    links.filter((link) => !parts.includes(link)),
    leftOut('duplicate'),
  );
  return entityValue({
    key: links[0]?.subject.key ?? '',
    text: parts.map((part) => textOf(part, reading).text).join(', '),
    kind: 'text',
  });
}

/** "17:00" or "Sunday" from a node that only describes a time. */
function moment(links: readonly Triple[], reading: Reading): Value | undefined {
  const [only, other] = links;
  const inner =
    only && !other && among(nodes.timeDescriptions)(only) && !isFlat(only, reading)
      ? reading.rest(only.object)
      : [];
  const parts = inner.filter((link) => !isType(link) && !among(['unitType'])(link));
  const [hour, minute, day] = ['hour', 'minute', 'dayOfWeek'].map((name) => parts.find(among([name])));
  const clock = hour && minute && `${hour.object.value}:${minute.object.value.padStart(2, '0')}`;
  const text = parts.length === 2 ? clock : parts.length === 1 && day && textOf(day, reading).text;
  if (!only || !text) return undefined;
  reading.said.push(only, ...parts);
  reading.skip(
    inner.filter((link) => !parts.includes(link)),
    leftOut('bookkeeping'),
  );
  return entityValue({ key: only.object.key, kind: 'text', text });
}

function sizeOf(links: readonly Link[]): number {
  return links.reduce(
    (sum, { value }) => sum + (value.is === 'node' ? Math.max(1, sizeOf(value.links)) : 1),
    0,
  );
}

function inline(node: Term, reading: Reading, depth: number): Value | undefined {
  const { labels, schema } = reading.data;
  const all = reading.rest(node);
  const [types, others] = [all.filter(isType), all.filter((triple) => !isType(triple))];
  const plain =
    reading.attempt(() => quantity(others, reading, depth)) ??
    address(others, reading) ??
    interval(others, reading) ??
    moment(others, reading);
  if (plain) {
    reading.skip(types, SHOWN);
    return plain;
  }
  const isImplied = ({ object }: Triple): boolean =>
    types.some(
      (other) => other.object !== object && schema.ancestorsOf(other.object.value).includes(object.value),
    );
  const type = types.find((one) => !isImplied(one) && labels.ofClass(one.object));
  reading.skip(
    types.filter((one) => one !== type && isImplied(one)),
    leftOut('duplicate'),
  );
  if (type) reading.said.push(type);
  const rest = reading.rest(node);
  if (depth > MOST_DEPTH || rest.length > MOST_LINKS) return undefined;
  reading.said.push(...rest);
  const links = allOf(rest.map((triple) => linkOf(triple, reading, depth + 1)));
  const isPoint = rest.some(among(['lat', 'latitude']));
  return links && sizeOf(links) <= MOST_LINKS
    ? { is: 'node', noun: type ? labels.ofClass(type.object) : isPoint ? 'point' : undefined, links }
    : undefined;
}

/** The type of a named node that has nothing else, to be said before its name: "the material Canvas". */
function soleKind(node: Term, reading: Reading): string | undefined {
  const [type, other] = reading.rest(node);
  const noun = type && !other && isType(type) ? reading.data.labels.ofClass(type.object) : undefined;
  if (!type || !noun) return undefined;
  const isEvident = isVague(noun) || /^person$/i.test(noun);
  if (isEvident) reading.skip([type], leftOut('bookkeeping'));
  else reading.said.push(type);
  return isEvident ? undefined : noun;
}

/** An object, with the nodes that it owns folded in. Undefined where one of them is too large for that. */
export function valueOf(
  term: Term,
  words: string,
  reading: Reading,
  depth = 1,
  isLink = false,
): Value | undefined {
  const { ownership, labels, entities } = reading.data;
  const items = reading.attempt(() =>
    allOf(
      reading
        .takeList(term)
        ?.map((item) =>
          depth > MOST_DEPTH
            ? undefined
            : (valueOf(item, '', reading, depth + 1) ?? entityValue(entities.of(item))),
        ),
    ),
  );
  if (items) return { is: 'list', items };
  if (!ownership.link(term) || labels.of(term) || entities.reified(term)) {
    const noun = ownership.link(term) && labels.of(term) ? soleKind(term, reading) : undefined;
    return { is: 'entity', entity: entities.asObject(term, words, isLink), ...(noun && { noun }) };
  }
  return reading.attempt(() => inline(term, reading, depth));
}

export function linkOf({ predicate, object }: Triple, reading: Reading, depth = 1): Link | undefined {
  const property = reading.data.schema.property(predicate);
  const value =
    property.words === IS_A && object.termType === 'NamedNode'
      ? entityValue(reading.data.entities.asObject(object, IS_A))
      : valueOf(object, property.words, reading, depth, reading.data.senses(property).object === 'link');
  return (
    value && { property, value, ...(value.is === 'entity' && value.notes?.length && { notes: value.notes }) }
  );
}

/** A qualified relation as the plain one that it stands for: "used X on May 2 (as input)". */
export function qualifiedLinkOf({ predicate, object: node }: Triple, reading: Reading): Link | undefined {
  const { schema, ownership, entities } = reading.data;
  let pattern = (nodes.qualified as Partial<Record<string, { says: string; main: string }>>)[
    localName(predicate.value)
  ];
  const all = pattern && ownership.link(node) ? reading.rest(node) : [];
  // Where the main link is missing, a lone other one may say it all: an association with nothing but a plan.
  const [sole, second] = all.filter((link) => !isType(link));
  const instead =
    sole && !second && new Map(Object.entries(nodes.qualifiedByOne)).get(localName(sole.predicate.value));
  if (pattern && instead) pattern = { says: instead, main: localName(sole.predicate.value) };
  const [main, other] = all.filter(among([pattern?.main ?? '']));
  if (!pattern || !main || other || !isFlat(main, reading)) return undefined;
  const time = all.find((link) => link !== main && among(nodes.moments)(link));
  reading.said.push(main, ...(time ? [time] : []));
  reading.skip(all.filter(isType), SHOWN);
  const notes = notesOf(reading.rest(node), reading, 1);
  const property = schema.property(iri(pattern.says));
  return (
    notes && {
      property,
      value: entityValue(entities.asObject(main.object, property.words)),
      notes,
      ...(time && { period: { at: textOf(time, reading) } }),
    }
  );
}
