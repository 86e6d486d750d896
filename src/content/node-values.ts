import type { Triple } from '../rdf/graph';
import { iri, type Term } from '../rdf/terms';
import { localName, RDF } from '../rdf/vocabulary';
import { IS_A } from './fact';
import { entityValue, type Link, type Value } from './meaning';
import nodes from './nodes.json';
import { among, isFlat, isType, plainValueOf, textOf } from './plain-values';
import { allOf, leftOut, LONGEST_LIST, SHOWN, type Reading } from './reading';
import { isVague } from './word-classes';

/** A node with more to it than this is told in a passage of its own. */
const MOST_LINKS = 3;
const MOST_DEPTH = 3;
/** One more link fits where every value is this short. */
const SHORT_VALUE = 30;

/** The links beside a node's main one, as its qualifiers. */
function notesOf(links: readonly Triple[], reading: Reading, depth: number): Link[] | undefined {
  if (links.length > MOST_LINKS) return undefined;
  reading.said.push(...links);
  const notes = allOf(links.map((link) => linkOf(link, reading, depth + 1)));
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
  const plain = reading.attempt(() => quantity(others, reading, depth)) ?? plainValueOf(others, reading);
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
  if (depth > MOST_DEPTH || rest.length > MOST_LINKS + 1) return undefined;
  reading.said.push(...rest);
  const links = allOf(rest.map((triple) => linkOf(triple, reading, depth + 1)));
  const isPoint = rest.some(among(['lat', 'latitude']));
  const isBrief =
    depth === 1 &&
    links?.every(
      ({ value, notes }) => value.is === 'entity' && !notes && value.entity.text.length <= SHORT_VALUE,
    );
  return links && (isBrief || sizeOf(links) <= MOST_LINKS)
    ? { is: 'node', noun: type ? labels.ofClass(type.object) : isPoint ? 'point' : undefined, links }
    : undefined;
}

/** An item of a list or a container, with the triples that put it there. */
interface Member {
  item: Term;
  triples: Triple[];
}

function cellsOf(head: Term, reading: Reading): Member[] | undefined {
  const list = reading.data.ownership.list(head);
  return list?.items.map((item, i) => ({ item, triples: list.triples.slice(2 * i, 2 * i + 2) }));
}

/** The members, in order, of an `rdf:Seq`, `rdf:Bag` or `rdf:Alt` that has nothing else. */
function membersOf(node: Term, reading: Reading): Member[] | undefined {
  const all = reading.data.ownership.link(node) ? reading.rest(node) : [];
  const place = ({ predicate: { value } }: Triple): number =>
    value.startsWith(`${RDF}_`) ? Number(value.slice(RDF.length + 1)) : 0;
  const [members, others] = [all.filter(place), all.filter((triple) => !place(triple))];
  if (
    members.length === 0 ||
    !others.every((triple) => isType(triple) && triple.object.value.startsWith(RDF))
  )
    return undefined;
  reading.skip(others, SHOWN);
  return members
    .sort((a, b) => place(a) - place(b))
    .map((triple) => ({ item: triple.object, triples: [triple] }));
}

/** Only a fact's own value can end in "and 5 more". */
function listOf(term: Term, reading: Reading, depth: number): Value | undefined {
  const { graph, entities } = reading.data;
  const members = cellsOf(term, reading) ?? membersOf(term, reading);
  if (!members || depth > MOST_DEPTH || (depth > 1 && members.length > LONGEST_LIST)) return undefined;
  const beyond = members.splice(LONGEST_LIST);
  for (const { triples } of members) reading.said.push(...triples);
  for (const { triples } of beyond) reading.skip(triples, leftOut('over-budget'));
  const items = members.map(
    ({ item }) => valueOf(item, '', reading, depth + 1) ?? entityValue(entities.of(item)),
  );
  const isChoice = graph.about(term).some(({ object }) => object.value === `${RDF}Alt`);
  return {
    is: 'list',
    items,
    ...(beyond.length > 0 && { more: beyond.length }),
    ...(isChoice && { or: true }),
  };
}

/** The type of a named node that has nothing else, to be said before its name: "the material Canvas". */
function soleKind(node: Term, reading: Reading): string | undefined {
  const [type, other] = reading.rest(node);
  const noun = type && !other && isType(type) ? reading.data.labels.ofClass(type.object) : undefined;
  if (!type || !noun) return undefined;
  const isEvident = isVague(noun) || /^(person|place)$/i.test(noun);
  if (isEvident) reading.skip([type], isVague(noun) ? leftOut('bookkeeping') : SHOWN);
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
  const list = reading.attempt(() => listOf(term, reading, depth));
  if (list) return list;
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
