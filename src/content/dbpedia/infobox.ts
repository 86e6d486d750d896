// DBpedia's data comes from Wikipedia's infoboxes and page titles, whose conventions tell more than its triples do.
import type { Graph, Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { COUNTRIES } from '../values/countries';
import type { Entity } from '../fact';
import names from '../names/given-names.json';
import lists from './infobox.json';
import { nameFromIri } from '../names/iri-names';
import { isPlainName } from '../names/titles';
import { isPluralNoun, tagsOf } from '../words/word-classes';

const PROPERTY = /^http:\/\/dbpedia\.org\/(?:ontology|property)\/(.+)$/;

/** A DBpedia property's own name. */
export function fieldOf(iri: string): string | undefined {
  return PROPERTY.exec(iri)?.[1];
}

export function isPage(iri: string): boolean {
  return iri.includes('dbpedia.org/resource/');
}

/** Whether a word is in one of the lists of `infobox.json`. */
export function isAmong(list: string, word: string | undefined): boolean {
  return word !== undefined && ` ${list} `.includes(` ${word} `);
}

function fieldsOf(predicates: readonly Term[]): string[] {
  return predicates.flatMap(({ value }) => fieldOf(value)?.split('%2F') ?? []);
}

/** "airport" for "Agra Airport", "university" for "University of York". */
function nounInName(name: string): string | undefined {
  const head = name
    .split(/ (?:of|at|in) |,/)[0]
    ?.split(' ')
    .at(-1);
  const inner = /\b(Hotel|Airport) \p{Lu}/u.exec(name)?.[1];
  if (inner) return inner.toLowerCase();
  return head !== name && isAmong(lists.nounsInNames, head) ? head?.toLowerCase() : undefined;
}

/** Two to four capitalised words, of which the first is no common word. */
function readsAsPersonalName(name: string): boolean {
  const [first = '', ...rest] = name.toLowerCase().split(' ');
  const isCommon = /^(JJ|NNS?$|DT)/.test(tagsOf(first)[0] ?? '');
  return (
    isPlainName(name) &&
    rest.length > 0 &&
    rest.length < 4 &&
    !isCommon &&
    !COUNTRIES.has(name) &&
    !/,/.test(name)
  );
}

export interface Cues extends Pick<Entity, 'definite' | 'plural' | 'common' | 'ended' | 'noun'> {
  is?: 'person' | 'place' | 'product' | 'organization' | 'thing';
}

/** What the fields that a page has, and those that it fills, show of it. */
export function cuesOf(term: Term, name: string, graph: Graph): Cues {
  if (!isPage(term.value)) return {};
  // A category's name is a heading, whatever its last word.
  if (term.value.includes('/Category:')) return { definite: false };
  const [own, roles] = [fieldsOf(graph.predicatesOf(term)), fieldsOf(graph.predicatesTo(term))];
  const has = (list = ''): boolean => own.some((field) => isAmong(list, field));
  const fills = (list = ''): boolean => roles.some((field) => isAmong(list, field));
  const shows = (cue: string): boolean =>
    has((lists.subjectOf as Record<string, string>)[cue]) ||
    fills((lists.objectOf as Record<string, string>)[cue]);
  const isCrewed = roles.some((field) => /crew%20member%20of$/.test(field));
  // "Denver Broncos", but not "Queens Park Rangers F.C." or "FC Nantes".
  const plural =
    shows('team') && /^(\p{Lu}[\p{Ll}.]+ )+\S+s$/u.test(name) && isPluralNoun(name.split(' ').at(-1) ?? '');
  // Armies and parties have battles, offices and branches too.
  const isBand = graph.about(term).some(({ object }) => object.value === 'group_or_band');
  const isBody = isBand || /\b(Army|Navy|Forces?|Corps|Division|Regiment|Brigade|Party)\b/.test(name);
  const isPerson =
    !isBody &&
    /^\p{Lu}\D+$/u.test(name) &&
    (shows('person') ||
      (shows('performer') &&
        isPlainName(name) &&
        names.given.includes(name.split(' ')[0] ?? '') &&
        name.includes(' ')) ||
      own.some((field) => field.startsWith('inOffice')) ||
      (shows('office-holder') && readsAsPersonalName(name)));
  const isPlace = has('country') && (has('isPartOf established') || fills('isPartOf'));
  const isWork = has('language') && /^(An?|The) |: /.test(name);
  const is =
    (['organization', 'product', 'place', 'thing'] as const).find(shows) ??
    (isPerson
      ? 'person'
      : isPlace
        ? 'place'
        : isWork
          ? 'product'
          : has('language') && has('country')
            ? 'thing'
            : undefined);
  const [noun, other] = new Set([
    ...Object.entries(lists.nounsOfSubjects).flatMap(([own, list]) => (has(list) ? own : [])),
    ...Object.entries(lists.nounsOfObjects).flatMap(([own, list]) => (fills(list) ? own : [])),
  ]);
  return {
    is,
    plural,
    definite:
      plural || (shows('definite') && /^[\p{Lu}\d]/u.test(name) && !/^(The|An?) /.test(name)) || undefined,
    common: fills(lists.commonValues) || shows('common'),
    ended: shows('ended') || isCrewed || graph.about(term).some((triple) => statusIn(triple) === 'deceased'),
    noun:
      (is === 'product' && !/Journal/.test(name) ? undefined : nounInName(name)) ??
      (other ? undefined : noun),
  };
}

function statusIn({ predicate, object }: Triple): string | undefined {
  return fieldOf(predicate.value) === 'status' ? object.value.toLowerCase() : undefined;
}

/** "Died in 1998" says that the status is "Deceased", and the string "Rice, beans" says a link to Rice. */
export function isImplied(triple: Triple, graph: Graph, selected: ReadonlySet<Triple>): boolean {
  const { subject, predicate, object } = triple;
  const others = (): Triple[] => graph.about(subject).filter((own) => own !== triple && selected.has(own));
  const [, fields] = Object.entries(lists.impliedStatuses).find(([own]) => own === statusIn(triple)) ?? [];
  if (fields) return others().some((own) => isAmong(fields, fieldOf(own.predicate.value)));
  if (!/^mainIngredients?$/.test(fieldOf(predicate.value) ?? '') || !isPage(object.value)) return false;
  const name = nameFromIri(object.value).toLowerCase();
  return others().some(
    (own) => own.predicate === predicate && own.object.value.toLowerCase().split(/, ?/).includes(name),
  );
}
