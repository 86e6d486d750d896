// Nodes that amount to a few words: an address, a position, a time.
import type { Triple } from '../../rdf/graph';
import { localName, RDF } from '../../rdf/vocabulary';
import { dateText } from './dates';
import type { Entity } from '../fact';
import { entityValue, type Value } from '../meaning';
import nodes from '../folding/nodes.json';
import { objectOf } from './objects';
import { allOf, leftOut, SHOWN, type Reading } from '../reading';

export const isType = ({ predicate }: Triple): boolean => predicate.value === `${RDF}type`;
export const among =
  (names: readonly string[]) =>
  ({ predicate }: Triple): boolean =>
    names.includes(localName(predicate.value));

export function textOf(triple: Triple, { data }: Reading): Entity {
  return objectOf(triple, data);
}

export function isFlat(triple: Triple, { data }: Reading): boolean {
  return data.ownership.link(triple.object) !== triple || data.labels.of(triple.object) !== undefined;
}

/** Bounds that only fill whole days or whole years are told as those: "1889", not "January 1, 1889, at 00:00". */
function roundedBounds(start: Triple, end: Triple, { data: { locale } }: Reading): Entity[] | undefined {
  const first = /^(-?\d{4,})(-\d\d-\d\d)(?:T00:00(?::00)?Z?)?$/.exec(start.object.value);
  const last = /^(-?\d{4,})(-\d\d-\d\d)(?:T23:59:59Z?)?$/.exec(end.object.value);
  if (!first || !last) return undefined;
  const areYears = first[2] === '-01-01' && last[2] === '-12-31';
  return allOf(
    [first, last].map(([key, year = '', day]): Entity | undefined => {
      const text = dateText(areYears ? year : year + day, areYears ? 'gYear' : 'date', { locale });
      return text ? { key, text, kind: areYears ? 'year' : 'date' } : undefined;
    }),
  );
}

/** "1889 to 1890" from a node that has just a start and an end. CIDOC's outer bounds say only that the time lies between them. */
function interval(links: readonly Triple[], reading: Reading): Value | undefined {
  const [start, end] = [links.find(among(nodes.starts)), links.find(among(nodes.ends))];
  if (!start || !end || links.length !== 2 || links.some(({ object }) => object.termType !== 'Literal'))
    return undefined;
  reading.said.push(start, end);
  const areOuter = [start, end].some(among(nodes.outerBounds));
  const [from = textOf(start, reading), to = textOf(end, reading)] =
    (areOuter ? roundedBounds(start, end, reading) : undefined) ?? [];
  if (from.text === to.text) return entityValue(from);
  const text = areOuter ? `at some time between ${from.text} and ${to.text}` : `${from.text} to ${to.text}`;
  return entityValue({ key: start.subject.key, kind: 'text', text });
}

/** An address as it stands on an envelope. */
function address(links: readonly Triple[], reading: Reading): Value | undefined {
  const whole = links.find(among(nodes.wholeAddress));
  const rank = ({ predicate }: Triple): number => nodes.addressParts.indexOf(localName(predicate.value));
  const isAddress =
    links.every(among(nodes.addressParts)) &&
    new Set(links.map(rank)).size === links.length &&
    links.some(({ predicate }) => /street|postal|locality|address/i.test(predicate.value));
  const isWhole =
    whole &&
    links.every((link) => link === whole || among([...nodes.addressParts, ...nodes.otherAddressParts])(link));
  if (!links.every((link) => isFlat(link, reading)) || !(isWhole || isAddress)) return undefined;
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
    SHOWN,
  );
  return entityValue({ key: only.object.key, kind: 'text', text });
}

/** "latitude 40.75, longitude -73.98". */
function position(links: readonly Triple[], reading: Reading): Value | undefined {
  const [north, east] = [links.find(among(['lat', 'latitude'])), links.find(among(['long', 'longitude']))];
  if (!north || !east || links.length !== 2 || !links.every((link) => isFlat(link, reading)))
    return undefined;
  reading.said.push(north, east);
  const text = `latitude ${textOf(north, reading).text}, longitude ${textOf(east, reading).text}`;
  return entityValue({ key: north.subject.key, kind: 'text', text });
}

export function plainValueOf(links: readonly Triple[], reading: Reading): Value | undefined {
  return (
    address(links, reading) ?? interval(links, reading) ?? moment(links, reading) ?? position(links, reading)
  );
}
