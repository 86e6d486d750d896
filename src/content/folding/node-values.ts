import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, RDF } from '../../rdf/vocabulary';
import { amountOf } from '../values/amounts';
import type { Entity } from '../fact';
import { entityValue, type Link, type Value } from '../meaning';
import nodes from './nodes.json';
import { objectOf, standsApart } from '../values/objects';
import { anonymousTypeOf } from '../owl/axioms';
import { among, isFlat, isType, plainValueOf } from '../values/plain-values';
import { allOf, leftOut, LONGEST_LIST, SHOWN, type Reading } from '../reading';
import { textTripleOf } from './text-nodes';
import { headOf, isVague } from '../words/word-classes';

const SET_TO = { iri: '', words: 'set to', equivalents: [], parents: [] };

/** A node with more to it than this is told in a passage of its own. */
const MOST_LINKS = 3;
const MOST_DEPTH = 3;
/** One more link fits where every value is this short. */
const SHORT_VALUE = 30;

/** The links beside a node's main one, as its qualifiers. */
export function notesOf(links: readonly Triple[], reading: Reading, depth: number): Link[] | undefined {
  if (links.length > MOST_LINKS) return undefined;
  reading.said.push(...links);
  const notes = allOf(links.map((link) => linkOf(link, reading, depth + 1)));
  return notes?.every(({ value, notes: own }) => value.is === 'entity' && !own?.length) ? notes : undefined;
}

/** The class that tells a value from others of its property, as "minimum" does. Most only say that it is a value. */
function qualifyingNoun(types: readonly Triple[], words: string, { data }: Reading): string | undefined {
  const isWrapper = (noun: string, type: Term): boolean =>
    isVague(noun) ||
    nodes.wrapperNouns.includes(headOf(noun)) ||
    nodes.dependentClasses.includes(localName(type.value)) ||
    words.toLowerCase().includes(headOf(noun));
  const nouns = types.flatMap(({ object }) => {
    const noun = data.labels.ofClass(object);
    return noun && !isWrapper(noun, object) ? [noun] : [];
  });
  return nouns[0];
}

/** A node that wraps a value, with its other links as qualifiers. */
function wrappedValue(node: Term, words: string, reading: Reading, depth: number): Value | undefined {
  const all = reading.rest(node);
  const entity = amountOf(all, reading);
  const notes =
    entity &&
    notesOf(
      reading.rest(node).filter((link) => !isType(link)),
      reading,
      depth,
    );
  if (!entity || !notes) return undefined;
  const noun = qualifyingNoun(all.filter(isType), words, reading);
  return { is: 'entity', entity, notes, ...(noun && { noun }) };
}

/** A key or a name with a value. The key is what is had, and the value qualifies it: "is_primary (set to true)". */
function pairOf(node: Term, reading: Reading, depth: number): Value | undefined {
  const { data } = reading;
  const all = reading.rest(node);
  const [key, otherKey] = all.filter((link) => among(nodes.pairKeys)(link) && isFlat(link, reading));
  const [main] = all.filter(among(['value', 'Value', 'hasValue']));
  const name: Entity | undefined = data.labels.of(node) ? data.entities.of(node) : key && objectOf(key, data);
  if (!name || !main || otherKey) return undefined;
  const entity = amountOf(all, reading);
  if (key && !data.labels.of(node)) reading.said.push(key);
  reading.skip(all.filter(isType), SHOWN);
  const notes = entity && notesOf(reading.rest(node), reading, depth);
  if (!entity || !notes) return undefined;
  const property = entity.kind === 'flag' ? SET_TO : data.schema.property(main.predicate);
  return { is: 'entity', entity: name, notes: [{ property, value: entityValue(entity) }, ...notes] };
}

function sizeOf(links: readonly Link[]): number {
  return links.reduce(
    (sum, { value }) => sum + (value.is === 'node' ? Math.max(1, sizeOf(value.links)) : 1),
    0,
  );
}

function inline(node: Term, words: string, reading: Reading, depth: number): Value | undefined {
  const { labels, schema } = reading.data;
  const all = reading.rest(node);
  const [types, others] = [all.filter(isType), all.filter((triple) => !isType(triple))];
  const plain =
    reading.attempt(() => wrappedValue(node, words, reading, depth)) ?? plainValueOf(others, reading);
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
  // "something that is not a parent" needs no second "something".
  if (!type && links?.length === 1 && links[0]?.value.is === 'class') return links[0].value;
  const evident = rest.some(among(['lat', 'latitude']))
    ? 'point'
    : rest.some(among(['hasBeginning', 'hasEnd']))
      ? 'period'
      : undefined;
  const isBrief =
    depth === 1 &&
    links?.every(
      ({ value, notes }) => value.is === 'entity' && !notes && value.entity.text.length <= SHORT_VALUE,
    );
  return links && (isBrief || sizeOf(links) <= MOST_LINKS)
    ? { is: 'node', noun: type ? labels.ofClass(type.object) : evident, links }
    : undefined;
}

/** The triple whose object is an item of a list or a container, and all those that put it there. */
interface Member {
  item: Triple;
  triples: Triple[];
}

function cellsOf(head: Term, reading: Reading): Member[] | undefined {
  const list = reading.data.ownership.list(head);
  return list?.items.map((_, i) => ({
    item: list.triples[2 * i] as Triple,
    triples: list.triples.slice(2 * i, 2 * i + 2),
  }));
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
  return members.sort((a, b) => place(a) - place(b)).map((triple) => ({ item: triple, triples: [triple] }));
}

/** Only a fact's own value can end in "and 5 more". */
function listOf(term: Term, reading: Reading, depth: number): Value | undefined {
  const { graph } = reading.data;
  const members = cellsOf(term, reading) ?? membersOf(term, reading);
  if (!members || depth > MOST_DEPTH || (depth > 1 && members.length > LONGEST_LIST)) return undefined;
  const beyond = members.splice(LONGEST_LIST);
  for (const { triples } of members) reading.said.push(...triples);
  for (const { triples } of beyond) reading.skip(triples, leftOut('over-budget'));
  const items = members.map(
    ({ item }) => valueOf(item, reading, depth + 1) ?? entityValue(objectOf(item, reading.data)),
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
function valueOf(triple: Triple, reading: Reading, depth: number): Value | undefined {
  const { data } = reading;
  const { ownership, labels, entities, schema } = data;
  const term = triple.object;
  const text = textTripleOf(triple, data);
  if (text && ownership.link(term) && reading.rest(term).includes(text)) reading.said.push(text);
  if (text ?? !ownership.link(term)) {
    const entity = objectOf(triple, data);
    return depth > 1 && standsApart(entity) ? undefined : entityValue(entity);
  }
  const folded =
    reading.attempt(() => listOf(term, reading, depth)) ??
    reading.attempt(() => pairOf(term, reading, depth));
  if (folded) return folded;
  if (labels.of(term) || entities.reified(term)) {
    const noun = labels.of(term) ? soleKind(term, reading) : undefined;
    return { is: 'entity', entity: objectOf(triple, data), ...(noun && { noun }) };
  }
  return reading.attempt(() => inline(term, schema.property(triple.predicate).words, reading, depth));
}

export function linkOf(triple: Triple, reading: Reading, depth = 1): Link | undefined {
  const property = reading.data.schema.property(triple.predicate);
  const value =
    isType(triple) && triple.object.termType === 'NamedNode'
      ? entityValue(objectOf(triple, reading.data))
      : (anonymousTypeOf(triple, reading) ?? valueOf(triple, reading, depth));
  return (
    value && { property, value, ...(value.is === 'entity' && value.notes?.length && { notes: value.notes }) }
  );
}
