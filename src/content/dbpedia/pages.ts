// DBpedia's extracts often lack types. The properties of a page then show what it is about.
import type { Graph } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import type { Entity } from '../fact';
import { isPluralNoun } from '../words/word-classes';
import lists from './properties.json';

const PROPERTY = /^http:\/\/dbpedia\.org\/(?:ontology|property)\/(.+)$/;

/** A DBpedia property's own name. */
export function fieldOf(iri: string): string | undefined {
  return PROPERTY.exec(iri)?.[1];
}

export function isPage(iri: string): boolean {
  return iri.includes('dbpedia.org/resource/');
}

/** Whether a property, in the singular or the plural, is in one of the lists of `properties.json`. */
export function isAmong(list: string | undefined, field: string): boolean {
  return [field, field.replace(/s$/, '')].some((form) => ` ${list} `.includes(` ${form} `));
}

export interface Cues extends Pick<Entity, 'definite' | 'plural' | 'common' | 'ended'> {
  is?: 'person' | 'place' | 'product' | 'organization' | 'thing';
}

/** What the properties that a page has, and those whose value it is, show of it. */
export function cuesOf(term: Term, name: string, graph: Graph): Cues {
  if (!isPage(term.value)) return {};
  // A category's name is a heading, whatever its last word.
  if (term.value.includes('/Category:')) return { definite: false };
  const hasAny = (predicates: readonly Term[], list: string | undefined): boolean =>
    predicates.some(({ value }) => isAmong(list, fieldOf(value) ?? '?'));
  const shows = (cue: string): boolean =>
    hasAny(graph.predicatesOf(term), (lists.subjectOf as Record<string, string>)[cue]) ||
    hasAny(graph.predicatesTo(term), (lists.objectOf as Record<string, string>)[cue]);
  // "Denver Broncos", but not "Queens Park Rangers F.C." or "FC Nantes".
  const plural =
    shows('team') && /^(\p{Lu}[\p{Ll}.]+ )+\S+s$/u.test(name) && isPluralNoun(name.split(' ').at(-1) ?? '');
  // Armies and parties have offices and branches too.
  const isPerson =
    shows('person') && /^\p{Lu}\D+$/u.test(name) && !/\b(Army|Navy|Forces?|Corps|Party)\b/.test(name);
  const takesThe = (shows('vehicle') || shows('definite')) && /^(?!(The|An?) )[\p{Lu}\d]/u.test(name);
  return {
    is:
      (['organization', 'product', 'place', 'thing'] as const).find(shows) ??
      (shows('vehicle') ? 'thing' : isPerson ? 'person' : undefined),
    plural,
    definite: plural || takesThe || undefined,
    common: shows('genre') || hasAny(graph.predicatesTo(term), lists.commonValues),
    ended: shows('ended'),
  };
}
