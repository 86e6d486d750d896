// A node's triples as its readers see them: by a name that many vocabularies share, and without the nodes that only wrap a value.
import { remembered, rememberedFor } from '../../remembered';
import { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, RDF } from '../../rdf/vocabulary';
import type { Property } from '../meaning';
import type { Reading } from '../reading';
import nodes from './nodes.json';

export const FHIR = 'http://hl7.org/fhir/';

/** More parts than this under one property are left for a table. */
export const MOST_SIBLINGS = 3;

/** A triple that is not in the graph, and says what a path of its triples does: `:a :age 7` for `:a :age [ :value 7 ]`. */
export class Shortcut extends Triple {
  readonly parts: [Triple, ...Triple[]];

  /** `more` are the path's other triples. */
  constructor(
    first: Triple,
    terms: Partial<Pick<Triple, 'subject' | 'object'>>,
    more: readonly Triple[] = [],
  ) {
    super(terms.subject ?? first.subject, first.predicate, terms.object ?? first.object, first.places);
    this.parts = [...partsOf(first), ...more.flatMap(partsOf)];
  }
}

/** The graph's own triples behind one that may be a shortcut. */
export function partsOf(triple: Triple): [Triple, ...Triple[]] {
  return triple instanceof Shortcut ? triple.parts : [triple];
}

const normalised = remembered((name: string): string => {
  return name
    .replace(/^[A-Z]{1,2}\d+[a-z]?_|^\p{Lu}\p{L}+\.(\p{L}+\.)*/u, '')
    .replace(/^(hasOrHad|has|had)(?=[\p{Lu}_-])/u, '')
    .replace(/[_-]/g, '')
    .toLowerCase();
});

const normalisedList = rememberedFor((names: readonly string[]) => names.map(normalised));
const fieldNameOf = remembered((iri) => normalised(localName(iri)));

/** "value" for `value`, `hasValue`, `P90_has_value` and `Quantity.value`. */
export function fieldName({ predicate }: Triple): string {
  return fieldNameOf(predicate.value);
}

/** A test for the triples whose predicate has one of some names. */
export function among(names: readonly string[]): (triple: Triple) => boolean {
  // A single name is mostly given in a list of its own, which is not worth keeping.
  const own = names.length === 1 ? names.map(normalised) : normalisedList(names);
  return (triple) => own.includes(fieldName(triple)) && !isType(triple);
}

export function isType({ predicate }: Triple): boolean {
  return predicate.value === `${RDF}type`;
}

export function isFhir({ predicate }: Triple): boolean {
  return predicate.value.startsWith(FHIR);
}

/** Whether a triple's object can be said by its name or its value alone. */
export function isFlat({ object }: Triple, { data }: Reading): boolean {
  return !data.ownership.link(object) || data.labels.of(object) !== undefined;
}

export function hasFewSiblings(
  { subject, predicate }: Triple,
  { data }: Reading,
  most = MOST_SIBLINGS,
): boolean {
  return data.graph.aboutBy(subject, predicate.value).length <= most;
}

/** A property that the data does not have, for what folding makes of a node. */
export function propertyCalled(words: string, topic?: Property['topic']): Property {
  return { iri: '', words, equivalents: [], parents: [], ...(topic && { topic }) };
}

/** A shortcut past a node that has nothing but a value, or past FHIR's list of one item. Else the triple itself. */
export function unwrapped(triple: Triple, reading: Reading): Triple {
  if (isFlat(triple, reading)) return triple;
  const all = reading.rest(triple.object);
  const [inner, other] = all.filter((link) => !isType(link));
  if (inner && isFhir(triple) && reading.data.ownership.list(triple.object)?.items.length === 1) {
    const item = new Shortcut(triple, { object: inner.object }, all);
    return reading.data.ownership.list(item.object) ? item : unwrapped(item, reading);
  }
  const [value, second] = all.filter(among(nodes.primitives));
  // FHIR repeats an address as a link, and types each value. Another vocabulary's class may say what the value is.
  const isBare = isFhir(triple)
    ? all.every((link) => link === value || isType(link) || among(nodes.fhirLinks)(link))
    : !other && all.every((link) => link === value || localName(link.object.value) === 'Instant');
  return value?.object.termType === 'Literal' && !second && isBare
    ? new Shortcut(triple, { object: value.object }, all)
    : triple;
}

/** What is left to say of a node, apart from its classes. */
export function fieldsOf(node: Term, reading: Reading): Triple[] {
  return reading.rest(node).flatMap((triple) => (isType(triple) ? [] : unwrapped(triple, reading)));
}

export function typesOf(node: Term, reading: Reading): Triple[] {
  return reading.rest(node).filter(isType);
}

/** The only one of some triples that has one of some names. */
export function soleAmong(links: readonly Triple[], names: readonly string[]): Triple | undefined {
  const [only, other] = links.filter(among(names));
  return other ? undefined : only;
}

/** More items than this are records, not a list. */
export const MOST_ITEMS = 250;

/** Whether a field of the node that `link` points at is the node's number: `position`, or `trackNo` under `track`. */
export function isItemNumber(field: Triple, link: Triple): boolean {
  const isCalledSo =
    among(nodes.itemNumbers)(field) ||
    nodes.itemNumbers.some((name) => fieldName(field) === fieldName(link) + name);
  return isCalledSo && field.object.termType === 'Literal' && /^\d+$/.test(field.object.value);
}

/** Whether a field of the node that `link` points at holds the thing that is numbered. */
export function isItem(field: Triple, link: Triple): boolean {
  return among(nodes.items)(field) || field.predicate === link.predicate;
}
