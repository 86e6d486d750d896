// A triple as a link, with the nodes that its subject owns folded into the value.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, RDF } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { entityValue, type Link, type Property, type Value } from '../meaning';
import { anonymousTypeOf } from '../owl/axioms';
import { nounOf } from '../predicates';
import { allOf, leftOut, SHOWN, type Reading } from '../reading';
import { amountOf } from '../values/amounts';
import { objectOf, standsApart } from '../values/objects';
import { headOf, isPluralNoun, isVague } from '../words/word-classes';
import { stem } from '../words/words';
import { isForLookup, nounFor, setAside } from './asides';
import { fhirPropertyOf, fhirValueOf } from './fhir';
import {
  among,
  fieldName,
  fieldsOf,
  hasFewSiblings,
  isFhir,
  isFlat,
  isItem,
  isItemNumber,
  isType,
  propertyCalled,
  Shortcut,
  soleAmong,
  typesOf,
  unwrapped,
} from './fields';
import { listOf } from './lists';
import nodes from './nodes.json';
import { plainValueOf } from './plain-values';
import { qualifiedLinkOf } from './qualified-links';
import { textTripleOf } from './text-nodes';

/** A node with more to it than this is told in a passage of its own. */
const MOST_LINKS = 3;
export const MOST_DEPTH = 3;
/** One more link fits where every value is this short. */
const SHORT_VALUE = 30;
/** A part that has a name takes no more links than this in parentheses. */
const MOST_APPOSED = 2;

/** The links beside a node's main one, as its qualifiers. */
export function notesOf(links: readonly Triple[], reading: Reading, depth: number): Link[] | undefined {
  if (links.length > MOST_LINKS || depth > MOST_DEPTH + 1) return undefined;
  reading.use(...links);
  const notes = allOf(links.map((link) => linkOf(link, reading, depth + 1)));
  return notes?.every(({ value, notes: own }) => value.is === 'entity' && !own?.length) ? notes : undefined;
}

function isShort({ value, notes }: Link): boolean {
  return value.is === 'entity' && !notes && value.entity.text.length <= SHORT_VALUE;
}

/** The class that tells a value from others of its property, as "minimum" does. Most only say that it is a value. */
export function qualifyingNoun(
  types: readonly Triple[],
  words: string,
  { data }: Reading,
): string | undefined {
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

/** "174.7 ± 0.8", from a node's value and its margin of error. */
function withError(entity: Entity, fields: readonly Triple[], reading: Reading): Entity {
  const error = soleAmong(fields, nodes.errors);
  const margin = error && objectOf(error, reading.data);
  if (!margin || !/^[\d.,]+$/.test(margin.text) || (margin.unit ?? entity.unit) !== entity.unit)
    return entity;
  const text = entity.text.replace(/^-?[\d.,]+(?= |$)/, `$& ± ${margin.text}`);
  if (text !== entity.text) reading.use(error);
  return { ...entity, text };
}

/** A node's value where no field is called that: a number beside a unit, a time "in" some scale, or a lone code. */
function impliedValue(triple: Triple, fields: readonly Triple[], reading: Reading): Entity | undefined {
  const [only, other] = fields;
  const literals = fields.filter(({ object }) => object.termType === 'Literal');
  const scaled = literals.find(({ predicate }) => /^in\p{Lu}/u.test(localName(predicate.value)));
  if (scaled && fields.every((field) => field === scaled || among([...nodes.errors, 'note'])(field))) {
    const { measure } = reading.data.senses(reading.data.schema.property(scaled.predicate));
    const entity = { unit: measure?.unit, ...objectOf(scaled, reading.data) };
    reading.use(scaled);
    return entity.unit || entity.kind === 'date' ? entity : undefined;
  }
  if (!only || other || !isFlat(only, reading)) return undefined;
  const isValue =
    only.object.termType === 'Literal' &&
    among(nodes.soleValues)(only) &&
    nounOf(reading.data.schema.property(triple.predicate).words);
  if (!isValue && !(fieldName(only) === fieldName(triple) && among(nodes.contacts)(only))) return undefined;
  reading.use(only);
  return objectOf(only, reading.data);
}

/** A node that wraps a value, with its other links as qualifiers. */
function wrappedValue(
  triple: Triple,
  { words }: Property,
  reading: Reading,
  depth: number,
): Value | undefined {
  const node = triple.object;
  const [types, fields] = [typesOf(node, reading), fieldsOf(node, reading)];
  const plain = amountOf(fields, reading) ?? impliedValue(triple, fields, reading);
  if (!plain || (depth > 1 && standsApart(plain))) return undefined;
  const entity = withError(plain, fields, reading);
  const notes = notesOf(fieldsOf(node, reading), reading, depth);
  const noun = qualifyingNoun(types, words, reading);
  return notes && { is: 'entity', entity, notes, ...(noun && { noun }) };
}

/** A key or a name with a value. The key is what is had, and the value qualifies it: "is_primary (set to true)". */
function pairOf(node: Term, reading: Reading, depth: number): Value | undefined {
  const { data } = reading;
  const all = fieldsOf(node, reading);
  const [key, otherKey] = all.filter((link) => among(nodes.pairKeys)(link) && isFlat(link, reading));
  const name: Entity | undefined = data.labels.of(node) ? data.entities.of(node) : key && objectOf(key, data);
  if (!name || !all.some(among(['value'])) || otherKey) return undefined;
  const entity = amountOf(all, reading);
  if (!data.labels.of(node)) reading.use(key);
  reading.skip(typesOf(node, reading), SHOWN);
  const notes = entity && notesOf(fieldsOf(node, reading), reading, depth);
  if (!entity || !notes) return undefined;
  // A setting is given as a string or a flag, and an amount as a number.
  const isAmount = all.some(
    ({ object }) => object.termType === 'Literal' && /#(int|dec|dou|flo)/.test(object.datatype.value),
  );
  const property = propertyCalled(
    entity.kind === 'number' && (isAmount || /\p{L}/u.test(entity.text)) ? 'amounting to' : 'set to',
  );
  return { is: 'entity', entity: name, notes: [{ property, value: entityValue(entity) }, ...notes] };
}

/** A node without a class that stands for one thing, and says more about it: "X (in the role Y)", "X (no. 3)". */
function joinedValue(
  triple: Triple,
  { words }: Property,
  reading: Reading,
  depth: number,
): Value | undefined {
  const { schema } = reading.data;
  const fields = fieldsOf(triple.object, reading);
  const hasRole = !nounOf(words) && fields.length === 2 && fields.some(among(nodes.roles));
  const [main, other] = fields.filter(
    (field) =>
      isItem(field, triple) ||
      (isPluralNoun(words) && stem(schema.property(field.predicate).words) === stem(words)) ||
      (hasRole && among(['entity', ...nodes.agents])(field)),
  );
  // A node that goes on by the same predicate, with no number, is a link in a chain: a parent's parent.
  const isChain =
    main?.predicate === triple.predicate && !fields.some((field) => isItemNumber(field, triple));
  const hasClass = typesOf(triple.object, reading).some(({ object }) => !object.value.endsWith('ListItem'));
  if (!main || other || isChain || hasClass || !isFlat(main, reading) || main.object.termType === 'Literal')
    return undefined;
  if (among(nodes.items)(main) && !fields.some((field) => isItemNumber(field, triple))) return undefined;
  reading.use(main);
  const value = valueOf(main, reading, depth + 1);
  const number = fields.find((field) => isItemNumber(field, triple));
  const place = number ? [itemNumberOf(number, reading)] : [];
  const notes = notesOf(fieldsOf(triple.object, reading), reading, depth);
  return notes && value?.is === 'entity'
    ? { ...value, notes: [...place, ...notes, ...(value.notes ?? [])] }
    : undefined;
}

export function itemNumberOf(field: Triple, reading: Reading): Link {
  reading.use(field);
  return { property: propertyCalled('item number'), value: entityValue(objectOf(field, reading.data)) };
}

function sizeOf(links: readonly Link[]): number {
  return links.reduce(
    (sum, { value }) => sum + (value.is === 'node' ? Math.max(1, sizeOf(value.links)) : 1),
    0,
  );
}

/** Uses a node's most specific class, and gives its noun. */
function kindOf(node: Term, reading: Reading): string | undefined {
  const { labels, schema } = reading.data;
  const types = typesOf(node, reading);
  const nounOfType = ({ object }: Triple): string => labels.ofClass(object) ?? '';
  const isImplied = (type: Triple): boolean =>
    types.some(
      (other) =>
        other !== type &&
        (schema.ancestorsOf(other.object.value).includes(type.object.value) ||
          nounOfType(other).endsWith(` ${nounOfType(type)}`) ||
          (isVague(nounOfType(type)) && nounOfType(other) !== '' && !isVague(nounOfType(other)))),
    );
  const type = types.find((one) => !isImplied(one) && nounOfType(one));
  reading.skip(
    types.filter((one) => type && one !== type && isImplied(one)),
    leftOut('duplicate'),
  );
  reading.use(type);
  return type && nounOfType(type);
}

/** A node without a name, told by what it is and has. */
function inline(triple: Triple, property: Property, reading: Reading, depth: number): Value | undefined {
  const node = triple.object;
  const plain =
    reading.attempt(() => plainValueOf(fieldsOf(node, reading), reading, depth)) ??
    reading.attempt(() => wrappedValue(triple, property, reading, depth)) ??
    reading.attempt(() => joinedValue(triple, property, reading, depth));
  if (plain) {
    reading.skip(typesOf(node, reading), SHOWN);
    return plain;
  }
  const kind = kindOf(node, reading);
  // With two such nodes, a row would not say which one it is about.
  const fields = fieldsOf(node, reading);
  const forLookup = fields.filter((field) => isForLookup(field, reading));
  if (
    depth === 1 &&
    hasFewSiblings(triple, reading, 1) &&
    forLookup.length < fields.length &&
    !triple.predicate.value.startsWith(RDF)
  )
    if (!setAside(forLookup, reading, (noun) => `${kind ?? nounFor(property, reading)} (${noun})`))
      return undefined;
  const rest = [...typesOf(node, reading), ...fieldsOf(node, reading)];
  if (depth > MOST_DEPTH || rest.length > MOST_LINKS + 1) return undefined;
  reading.use(...rest);
  const links = allOf(rest.map((field) => linkOf(field, reading, depth + 1)));
  // "something that is not a parent" needs no second "something".
  if (!kind && links?.length === 1 && links[0]?.value.is === 'class') return links[0].value;
  const evident = rest.some(among(['lat', 'latitude']))
    ? 'point'
    : rest.some(among(['hasBeginning'])) || rest.some(({ predicate }) => predicate.value.endsWith('hasEnd'))
      ? 'period'
      : nounOf(property.words)
        ? undefined
        : property.range?.find((noun) => !isVague(noun));
  return links && ((depth === 1 && links.every(isShort)) || sizeOf(links) <= MOST_LINKS)
    ? { is: 'node', noun: kind ?? evident, links }
    : undefined;
}

/**
 * A part that has a name, with its class before the name and the little else that it has after it: "the material
 * Canvas", "Ann (born in 1980)". Undefined for one that needs a passage of its own.
 */
function namedPart(triple: Triple, { words }: Property, reading: Reading, depth: number): Value | undefined {
  const node = triple.object;
  const entity = objectOf(triple, reading.data);
  const kind = kindOf(node, reading);
  const fields = fieldsOf(node, reading);
  if (typesOf(node, reading).length > 0 || (fields.length > 0 && !hasFewSiblings(triple, reading)))
    return undefined;
  const forLookup = fields.filter((field) => isForLookup(field, reading));
  const others = fields.filter((field) => !forLookup.includes(field));
  const isEvident =
    !kind ||
    isVague(kind) ||
    nodes.evidentNouns.includes(kind.toLowerCase()) ||
    words.toLowerCase().includes(kind.toLowerCase()) ||
    kind.toLowerCase().includes(words.toLowerCase());
  if (new Set(others.map(fieldName)).size > (depth > 1 ? 0 : MOST_APPOSED)) return undefined;
  if (!setAside(forLookup, reading, (noun) => `${noun} of ${entity.text}`)) return undefined;
  const notes = notesOf(others, reading, depth);
  return notes?.every(isShort) && !others.some(({ object }) => object === triple.subject)
    ? { is: 'entity', entity, ...(!isEvident && { noun: kind }), ...(notes.length > 0 && { notes }) }
    : undefined;
}

/** An object, with the nodes that it owns folded in. Undefined where one of them is too large for that. */
export function valueOf(
  whole: Triple,
  reading: Reading,
  depth: number,
  property = reading.data.schema.property(whole.predicate),
): Value | undefined {
  const { data } = reading;
  const { ownership, labels, entities } = data;
  const text = textTripleOf(whole, data);
  if (text && ownership.link(whole.object) && reading.rest(whole.object).includes(text)) reading.use(text);
  const triple = text ? whole : unwrapped(whole, reading);
  const term = triple.object;
  if (triple !== whole) reading.use(triple);
  if (triple instanceof Shortcut && triple.parts[0] === reading.said[0]) reading.stated = triple;
  if (
    term.value === `${RDF}nil` &&
    depth === 1 &&
    isPluralNoun(property.words) &&
    data.graph.aboutBy(triple.subject, triple.predicate.value).length === 1
  )
    return { is: 'none' };
  if (text ?? !ownership.link(term)) {
    const entity = objectOf(triple, data);
    return depth > 1 && standsApart(entity) ? undefined : entityValue(entity);
  }
  const folded =
    reading.attempt(() => listOf(term, property, reading, depth)) ??
    reading.attempt(() =>
      data.graph.about(term).some(isFhir) ? fhirValueOf(term, reading, depth) : undefined,
    ) ??
    reading.attempt(() => pairOf(term, reading, depth));
  if (folded) return folded;
  if (!labels.of(term) && !entities.reified(term))
    return reading.attempt(() => inline(triple, property, reading, depth));
  const part = labels.of(term)
    ? reading.attempt(() => namedPart(triple, property, reading, depth))
    : undefined;
  return part ?? entityValue(objectOf(triple, data));
}

export function linkOf(triple: Triple, reading: Reading, depth = 1): Link | undefined {
  const qualified = qualifiedLinkOf(triple, reading, depth);
  if (qualified) return qualified;
  const property = fhirPropertyOf(triple, reading) ?? reading.data.schema.property(triple.predicate);
  const value =
    isType(triple) && triple.object.termType === 'NamedNode'
      ? entityValue(objectOf(triple, reading.data))
      : (anonymousTypeOf(triple, reading) ?? valueOf(triple, reading, depth, property));
  return (
    value && { property, value, ...(value.is === 'entity' && value.notes?.length && { notes: value.notes }) }
  );
}
