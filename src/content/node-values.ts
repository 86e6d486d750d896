import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, RDF } from '../rdf/vocabulary';
import { IS_A, type Entity } from './fact';
import { entityValue, type Link, type Value } from './meaning';
import nodes from './nodes.json';
import { allOf, leftOut, SHOWN, type Reading } from './reading';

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

/** "5 kg" from a number and its unit, or just the value of a node that only wraps one. */
function quantity(links: readonly Triple[], reading: Reading): Value | undefined {
  const [amount, unit] = [links.find(among(nodes.values)), links.find(among(nodes.units))];
  if (!amount || links.length !== (unit ? 2 : 1) || !links.every((link) => isFlat(link, reading)))
    return undefined;
  reading.said.push(...links);
  const value = textOf(amount, reading);
  if (!unit) return entityValue(value);
  const name = textOf(unit, reading).text;
  return entityValue({
    ...value,
    kind: 'number',
    text: `${value.text} ${(nodes.unitCodes as Partial<Record<string, string>>)[name] ?? name}`,
  });
}

/** An address as it stands on an envelope. */
function address(links: readonly Triple[], reading: Reading): Value | undefined {
  const whole = links.find(among(nodes.wholeAddress));
  const rank = ({ predicate }: Triple): number => nodes.addressParts.indexOf(localName(predicate.value));
  const isAddress =
    links.every(among(nodes.addressParts)) &&
    new Set(links.map(rank)).size === links.length &&
    links.some(({ predicate }) => /street|postal|locality/i.test(predicate.value));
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
  const plain = reading.attempt(() => quantity(others, reading) ?? address(others, reading));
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
  return links && sizeOf(links) <= MOST_LINKS
    ? { is: 'node', noun: type && labels.ofClass(type.object), links }
    : undefined;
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
  if (!ownership.link(term) || labels.of(term) || entities.reified(term))
    return entityValue(entities.asObject(term, words, isLink));
  return reading.attempt(() => inline(term, reading, depth));
}

export function linkOf({ predicate, object }: Triple, reading: Reading, depth = 1): Link | undefined {
  const property = reading.data.schema.property(predicate);
  const value =
    property.words === IS_A && object.termType === 'NamedNode'
      ? entityValue(reading.data.entities.asObject(object, IS_A))
      : valueOf(object, property.words, reading, depth, reading.data.senses(property).object === 'link');
  return value && { property, value };
}
