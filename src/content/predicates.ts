import { remembered } from '../remembered';
import type { Term } from '../rdf/terms';
import { canonicalIri, localName } from '../rdf/vocabulary';
import type { Property } from './meaning';
import predicates from './predicates.json';
import { tagsOf } from './words/word-classes';
import { isFunctionWord, wordsOf } from './words/words';

export const SKOS_XL = 'http://www.w3.org/2008/05/skos-xl#';

const PHRASES = new Map(Object.entries(predicates.phrases));

/** Lower is better; undefined for a predicate that gives no name. */
export function nameRank({ value }: Term): number | undefined {
  const rank = rankAmongNames(value);
  return rank < 0 ? undefined : rank;
}

const rankAmongNames = remembered((iri) => {
  const rank = predicates.names.indexOf(canonicalIri(iri));
  return rank < 0 && predicates.nameLocalNames.includes(localName(iri)) ? predicates.names.length : rank;
});

/** Words for the core vocabularies' predicates whose own names do not read as English. */
export function builtInPhrase(predicate: Term): string | undefined {
  return PHRASES.get(predicate.value);
}

/** Words for an OBO annotation, such as `IAO_0000119`, that an ontology has copied into its own namespace. */
export function copiedOboPhrase({ value }: Term): string | undefined {
  return PHRASES.get(`http://purl.obolibrary.org/obo/${localName(value)}`);
}

/** Whether the values are the author's prose about the subject. */
export function holdsProse(words: string): boolean {
  return predicates.proseWords.includes(words.toLowerCase().replace(/^has /, ''));
}

/** Whether the values are addresses to follow, not things with names. */
export function holdsLinks(words: string): boolean {
  return predicates.linkWords.includes(wordsOf(words).at(-1) ?? '');
}

/** "address" for "address" and "has address"; "opening hours entry" for a plural; undefined for "knows" and "part of". */
export function nounOf(words: string): string | undefined {
  const noun = words.replace(/^has /, '');
  const all = wordsOf(noun);
  const isVerb = /^VB[ZDN]/.test(tagsOf(all[0] ?? '')[0] ?? '') && all.length === 1;
  if (
    isVerb ||
    all.some(isFunctionWord) ||
    /ed$/.test(noun) ||
    (all.length > 1 && tagsOf(all[0] ?? '')[0] === 'VBZ')
  )
    return undefined;
  return /[^siu]s$/.test(noun) ? `${noun} entry` : noun;
}

/** For a predicate that gives the place around a place: from 1 for the smallest. Else 0. */
export function enclosureOf(words: string, place = ''): number {
  if (words === 'location' && /^[^,]+ County(,|$)/.test(place)) return enclosureOf('county');
  return predicates.enclosingPlaces.indexOf(words) + 1;
}

/** Whether what one property says of a value, the other says too. */
export function isNarrower(one: Property, other: Property): boolean {
  return (
    one.parents.includes(other.iri) ||
    predicates.implies.some(([from, to]) => from === one.words && to === other.words)
  );
}
