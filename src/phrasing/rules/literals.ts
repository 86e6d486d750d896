// The values that a rule names, and the limits that it sets on them.
import type { Entity } from '../../content/fact';
import type { Property } from '../../content/meaning';
import type { Facet } from '../../content/rules/terms';
import { tagsOf } from '../../content/words/word-classes';
import { opensInLowerCase } from '../../content/words/words';
import { RDF } from '../../rdf/vocabulary';
import { nameOf } from '../entities';
import { followed, joined, noun, words, type Part } from '../parts';
import type { Context } from '../wordings';
import type { Said } from './coordination';
import lists from './words.json';

interface FacetWords {
  verb: string;
  words: string;
  ofTime?: string;
  unit?: string;
  afterNoun?: string;
}

const FACETS: Record<Facet['name'], FacetWords> = lists.facets;

export function literal(entity: Entity, { marks, inside }: Context): Part {
  const isCode = entity.kind === 'code' && inside !== undefined;
  return isCode ? marks.on(nameOf(entity), [{ fact: inside, role: 'object', code: true }]) : nameOf(entity);
}

/** A name in lower case would be taken for part of the sentence. */
export function standingOut(entity: Entity): Part {
  const { kind, text, isUnnamed } = entity;
  const isQuoted = kind === 'name' && !isUnnamed && opensInLowerCase(text);
  return nameOf(isQuoted ? { ...entity, quoted: true } : entity, true);
}

/** "Open or Shut". */
export function alternatives(entities: readonly Entity[], context: Context): Part {
  return joined(
    entities.map((entity) => literal(entity, context)),
    'or',
  );
}

/** A property by its name, in quotation marks. */
export function propertyName({ iri, words: name }: Property): Part {
  return { cat: 'proper', lex: iri === `${RDF}type` ? 'type' : name, quoted: true };
}

/** A property whose label, such as "Has Broadcaster", is in lower case, so that its words can be used in a sentence. */
export function inRunningText(property: Property): Property {
  if (property.iri === `${RDF}type`) return { ...property, iri: '', words: 'type' };
  const lowered = property.words.replace(/\b\p{Lu}\p{Ll}+\b/gu, (word) =>
    /^(?!NNP)./.test(tagsOf(word.toLowerCase())[0] ?? '') ? word.toLowerCase() : word,
  );
  return /^\p{Lu}/u.test(property.words) ? { ...property, words: lowered } : property;
}

function isTime({ value }: Facet): boolean {
  return value.kind === 'date' || /#(gYear|gYearMonth|time)>$/.test(value.key);
}

function limit(opening: string, { name, value }: Facet, context: Context): Part {
  const { unit } = FACETS[name];
  const counted = unit !== undefined && noun(unit, { number: value.text === '1' ? 'singular' : 'plural' });
  return followed(words(opening), literal(value, context), counted);
}

/** "is at least 13", "has at most 8 characters", "matches the pattern `x`". */
export function facetPredication(facet: Facet, context: Context): Said {
  const { verb, words: plain, ofTime } = FACETS[facet.name];
  return {
    verb: { lex: verb },
    rest: [limit((isTime(facet) && ofTime) || plain, facet, context)],
    isLimit: true,
  };
}

/** What follows a datatype's noun: "of at least 13 and at most 19", "no later than May 1, 2020". */
export function facetModifiers(facets: readonly Facet[], context: Context): Part {
  const bounds = facets.filter(({ name }) => !FACETS[name].afterNoun);
  const [least, most] = bounds;
  const isSpan = bounds.length === 2 && least?.name === 'minInclusive' && most?.name === 'maxInclusive';
  const limits = isSpan
    ? [followed(limit('from', least, context), limit('to', most, context))]
    : bounds.map((facet, i) => {
        const { words: plain, ofTime } = FACETS[facet.name];
        return limit((isTime(facet) && ofTime) || (i === 0 ? `of ${plain}` : plain), facet, context);
      });
  const others = facets.flatMap((facet) => {
    const { afterNoun } = FACETS[facet.name];
    return afterNoun ? limit(afterNoun, facet, context) : [];
  });
  return followed(
    ...([limits, others].filter(({ length }) => length > 0).map((parts) => joined(parts)) as [Part]),
  );
}
