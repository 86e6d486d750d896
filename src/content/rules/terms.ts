// The classes, values, counts and facets that both OWL and SHACL are made of.
import type { Term } from '../../rdf/terms';
import { localName, OWL, RDF, RDFS, XSD } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { instanceNounOf } from '../names/instance-nouns';
import { inLowerCase } from '../words/common-nouns';
import { isEnglishWord } from '../words/word-classes';
import datatypes from './datatypes.json';
import type { Views } from './structure';

const DATATYPES = new Map(Object.entries(datatypes));

export const FACET_NAMES = [
  'minInclusive',
  'minExclusive',
  'maxInclusive',
  'maxExclusive',
  'length',
  'minLength',
  'maxLength',
  'totalDigits',
  'fractionDigits',
  'langRange',
  'pattern',
] as const;

/** A limit on a literal, by its name in XML Schema. */
export interface Facet {
  name: (typeof FACET_NAMES)[number];
  value: Entity;
}

/** A term's local name, if it is in the namespace. Otherwise the empty string. */
export function nameIn(namespace: string, { termType, value }: Term): string {
  return termType === 'NamedNode' && value.startsWith(namespace) ? value.slice(namespace.length) : '';
}

export function isDatatype(term: Term): boolean {
  const name = [RDF, RDFS, OWL].map((namespace) => nameIn(namespace, term)).join('');
  return nameIn(XSD, term) !== '' || (DATATYPES.has(name) && name !== 'Resource');
}

/** A label such as "Postal Address" without the capitals that only made it a title. */
function inRunningText(noun: string | undefined): string | undefined {
  const isCommon = noun
    ?.split(/[ -]/)
    .every((word) => isEnglishWord(word.toLowerCase()) || !/\p{Ll}/u.test(word));
  const lower = noun && isCommon ? inLowerCase(noun, 'sure') : noun;
  // The capital after "of" in "Unit of Measure" is the title's too.
  return lower === noun ? noun : lower?.replace(/\S+/g, (word) => inLowerCase(word, 'likely'));
}

/** The common noun for a class or a datatype. */
export function nounFor(term: Term, { graph, labels, entities }: Views): string {
  const noun = instanceNounOf(term, graph, labels);
  const isBuiltIn = [XSD, RDF, RDFS, OWL].some((namespace) => nameIn(namespace, term));
  return (
    (isBuiltIn ? DATATYPES.get(localName(term.value)) : undefined) ??
    (noun === labels.ofClass(term) ? inRunningText(noun) : noun) ??
    entities.of(term).text
  );
}

/** A value that a rule names. A string is kept letter for letter, since only that very string meets the rule. */
export function exactValue(term: Term, { entities }: Views): Entity {
  const isString =
    term.termType === 'Literal' && (term.datatype.value === `${XSD}string` || term.language !== '');
  if (!isString) return entities.asObject(term, '');
  // Prose would lose a line break, or a space at either end.
  return /^\s|\s\s|[^\S ]|\s$|^$|[“”]/.test(term.value)
    ? { key: term.key, text: JSON.stringify(term.value), kind: 'code' }
    : { key: term.key, text: term.value, kind: 'text', quoted: true };
}

/** The value of a literal that is a whole number, 0 or more. */
export function countOf(term: Term | undefined): number | undefined {
  const isCount = term?.termType === 'Literal' && /^\s*\+?\d{1,15}\s*$/.test(term.value);
  return isCount ? Number(term.value) : undefined;
}

/** The value of a literal that is true or false. */
export function booleanOf(term: Term | undefined): boolean | undefined {
  const at = term?.termType === 'Literal' ? ['false', 'true', '0', '1'].indexOf(term.value.trim()) : -1;
  return at < 0 ? undefined : at % 2 === 1;
}

/** Undefined for an unknown name, or a value that does not suit the facet. */
export function facetOf(localName: string, term: Term, data: Views): Facet | undefined {
  const name = FACET_NAMES.find((known) => known === localName);
  if (!name || term.termType !== 'Literal') return undefined;
  const { key, value } = term;
  if (name === 'pattern')
    return {
      name,
      value: { key, text: /^$|[^\S ]/.test(value) ? JSON.stringify(value) : value, kind: 'code' },
    };
  if (!/length|digits/i.test(name)) return { name, value: exactValue(term, data) };
  const count = countOf(term);
  return count === undefined ? undefined : { name, value: { key, text: String(count), kind: 'number' } };
}
