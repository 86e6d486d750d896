import type { Graph } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, SHACL, WIKIBASE } from '../rdf/vocabulary';
import { IS_A, type Entity } from './fact';
import { cuesOf } from './infobox';
import type { Labels } from './labels';
import type { Senses } from './meaning';
import {
  arePeople,
  givesFamilyName,
  impliesPerson,
  impliedSort,
  impliesThing,
  isOnlySaidOfThings,
  mayBePeople,
  namesPlace,
  statedGender,
} from './people';
import { isGeneral, isVague, namesPlaces } from './word-classes';
import type { Schema } from './schema';

interface Context {
  graph: Graph;
  labels: Labels;
  schema: Schema;
  senses: Senses;
}

/** What decides how a node is referred to, and in which tense. Each trait needs a triple that shows it. */
export function traitsOf(
  term: Term,
  name: string,
  { graph, labels, schema, senses }: Context,
): Omit<Entity, 'key' | 'text' | 'kind'> {
  const pairs = graph
    .about(term)
    .map(({ predicate, object }) => ({ property: schema.property(predicate), object }));
  const types = pairs
    .filter(({ property }) => property.words === IS_A || property.iri.endsWith('/direct/P31'))
    .map(({ object }) => object)
    .filter((type) => !type.value.startsWith(WIKIBASE))
    .filter((type) => graph.predicatesOf(type).every((predicate) => !predicate.value.endsWith('#rank')));
  const textOf = (object: Term): string =>
    object.termType === 'Literal' ? object.value : (labels.of(object) ?? localName(object.value));

  const kinds = types.map((type) => arePeople(type.value, labels.ofClass(type)));
  const cues = cuesOf(term, name, graph);
  const isPerson =
    kinds.includes(true) ||
    (cues.is === 'person' &&
      types.length === 0 &&
      !namesPlace(name) &&
      pairs.every(({ property }) => (impliedSort(property.words) ?? 'thing') === 'thing') &&
      !pairs.some(({ property }) => /^(leader|currency|founded|established)/.test(property.words))) ||
    // A genre has instruments too.
    (!cues.common && pairs.some(({ property }) => impliesPerson(property.words))) ||
    (!kinds.includes(false) &&
      graph.predicatesTo(term).some((predicate) => senses(schema.property(predicate)).object === 'person'));
  const sorts = [cues.is, ...pairs.map(({ property }) => impliedSort(property.words))];
  const isPlace =
    sorts.includes('place') ||
    (types.length === 0 && namesPlace(name)) ||
    types.some((type) => namesPlaces(labels.ofClass(type) ?? '')) ||
    graph.predicatesTo(term).some((predicate) => senses(schema.property(predicate)).object === 'place') ||
    (types.length === 0 &&
      (name.includes(', ') ||
        pairs.some(({ property }) =>
          /^(location|is part of|leader( name| title)?|senators?|address)$/.test(property.words),
        )) &&
      pairs.some(({ property }) => property.words === 'country'));
  const roles = graph.predicatesTo(term).map((predicate) => schema.property(predicate));
  const isOrganization =
    sorts.includes('organization') ||
    roles.some(({ words }) => /^(parent company|subsidiary|publisher)$/.test(words));
  const sort = isPerson
    ? undefined
    : sorts.includes('product')
      ? 'product'
      : isPlace
        ? 'place'
        : isOrganization && !kinds.includes(undefined)
          ? 'organization'
          : undefined;
  const isThing =
    kinds.includes(false) ||
    schema.kindOf(term) !== undefined ||
    sort !== undefined ||
    sorts.includes('thing') ||
    cues.common ||
    // A type such as "agent" or "user" leaves it open, whatever else is said.
    (!types.some((type) => mayBePeople(labels.ofClass(type))) &&
      (pairs.some(({ property }) => isOnlySaidOfThings(property.iri)) ||
        roles.some(({ words }) => impliesThing(words))));
  const [gender, other] = new Set(
    pairs.flatMap(({ property, object }) => statedGender(property.words, localName(object.value)) ?? []),
  );
  const ended =
    cues.ended ||
    pairs.some(
      ({ property, object }) =>
        senses(property).topic === 'ending' &&
        (isPerson || /dissol|demoli|aboli/.test(property.words)) &&
        graph.predicatesOf(object).every((predicate) => !predicate.value.endsWith('#rank')),
    );
  const shortName = pairs
    .filter(({ property }) => givesFamilyName(property.words))
    .map(({ object }) => textOf(object))
    .find((family) => name.endsWith(` ${family}`));
  const nouns = [...new Set(types.flatMap((type) => labels.ofClass(type) ?? []))].filter(
    (kind) => !isVague(kind),
  );
  const specific = nouns.filter(
    (kind) => !isGeneral(kind) && !nouns.some((other) => other.endsWith(` ${kind}`)),
  );
  const [noun, otherNoun] = specific.length > 0 ? specific : nouns;
  return {
    ...((isPerson || (isThing && !gender)) && { person: isPerson }),
    ...(gender && !other && { gender }),
    ...(ended && { ended }),
    ...(shortName && { shortName }),
    ...(cues.definite !== undefined && !isPerson && { definite: cues.definite }),
    ...(cues.plural && { plural: true }),
    ...(cues.common && !isPerson && { common: true }),
    ...(cues.noun && !isPerson && types.length === 0 && { noun: cues.noun, person: false }),
    ...(noun && !otherNoun && { noun }),
    ...(schema.kindOf(term) && {
      noun: pairs.some(({ property }) => property.iri.startsWith(`${SHACL}target`))
        ? 'shape'
        : schema.kindOf(term),
    }),
    ...(sort && { sort }),
  };
}
