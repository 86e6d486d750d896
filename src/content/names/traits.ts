import type { Graph } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, SHACL, WIKIBASE } from '../../rdf/vocabulary';
import { isFuture } from '../values/dates';
import { IS_A, type Entity } from '../fact';
import { truthOf } from '../values/flags';
import { cuesOf, isPage } from '../dbpedia/pages';
import { instanceNounOf } from './instance-nouns';
import type { Labels } from './labels';
import type { ObjectKind, Senses } from '../meaning';
import {
  arePeople,
  givesFamilyName,
  impliesMerchandise,
  impliesPerson,
  impliedSort,
  impliesThing,
  isOnlySaidOfThings,
  mayBePeople,
  namesNoPerson,
  namesPlace,
  statedGender,
} from './people';
import { isPlaceholder, looksLikePlaceholder } from '../values/placeholders';
import { mainValueOf, rankOf, roleOf } from '../wikibase/terms';
import { canBe, headOf, isGeneral, isVague, namesPlaces } from '../words/word-classes';
import type { Schema } from '../schema';
import { showsTentative } from './tentative';

/** The types that a class has as a term of a vocabulary. */
const OF_TERMS = /(owl|rdf-schema|rdf-syntax-ns|shacl|skos\/core)#|Class$/;

interface Context {
  graph: Graph;
  labels: Labels;
  schema: Schema;
  senses: Senses;
}

/** Whether the value of a death date or the like shows that the end has come. "N/A", `false` and "still alive" do not. */
function hasHappened(value: Term, words: string, kind: ObjectKind): boolean {
  if (isPlaceholder(value, words, kind) || looksLikePlaceholder(value)) return false;
  if (value.termType !== 'Literal') return true;
  return (
    truthOf(value, words, kind) ?? (!isFuture(value.value) && (kind !== 'date' || /\d/.test(value.value)))
  );
}

/** What decides how a node is referred to, and in which tense. Each trait needs a triple that shows it. */
export function traitsOf(
  term: Term,
  name: string,
  { graph, labels, schema, senses }: Context,
): Omit<Entity, 'key' | 'text' | 'kind'> {
  const pairs = graph.about(term).flatMap(({ predicate, object }) => {
    const isStatement = roleOf(predicate) === '';
    const value = isStatement
      ? rankOf(object, graph) !== 'DeprecatedRank' && mainValueOf(object, graph)
      : object;
    return value ? [{ property: schema.property(predicate), object: value }] : [];
  });
  const types = pairs
    .filter(({ property }) => property.words === IS_A || property.iri.endsWith('/direct/P31'))
    .map(({ object }) => object)
    .filter((type) => !type.value.startsWith(WIKIBASE) && roleOf(type) === undefined);
  const textOf = (object: Term): string =>
    object.termType === 'Literal' ? object.value : (labels.of(object) ?? localName(object.value));

  const roles = graph.predicatesTo(term).map((predicate) => schema.property(predicate));
  const kinds = types.map((type) => arePeople(type.value, labels.ofClass(type)));
  const isOnlyOfThings = kinds.length > 0 && !kinds.includes(undefined) && !kinds.includes(true);
  const cues = cuesOf(term, name, graph);
  const isPerson =
    kinds.includes(true) ||
    (cues.is === 'person' &&
      types.length === 0 &&
      !namesPlace(name) &&
      pairs.every(({ property }) => (impliedSort(property.words) ?? 'thing') === 'thing') &&
      !pairs.some(({ property }) => /^(leader|currency|founded|established)/.test(property.words))) ||
    // A genre and an action have instruments too.
    (!cues.common && !isOnlyOfThings && pairs.some(({ property }) => impliesPerson(property.words))) ||
    (!kinds.includes(false) && roles.some((role) => senses(role).object === 'person'));
  const sorts = [cues.is, ...pairs.map(({ property }) => impliedSort(property.words))];
  const isPlace =
    sorts.includes('place') ||
    (types.length === 0 && namesPlace(name)) ||
    types.some((type) => namesPlaces(labels.ofClass(type) ?? '')) ||
    roles.some((role) => senses(role).object === 'place') ||
    (types.length === 0 &&
      (name.includes(', ') ||
        pairs.some(({ property }) =>
          /^(location|is part of|leader( name| title)?|senators?|address)$/.test(property.words),
        )) &&
      pairs.some(({ property }) => property.words === 'country'));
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
  const isThing = (): boolean =>
    kinds.includes(false) ||
    schema.kindOf(term) !== undefined ||
    sort !== undefined ||
    sorts.includes('thing') ||
    cues.common ||
    // A type such as "agent" or "user" leaves it open, whatever else is said.
    (!types.some((type) => mayBePeople(labels.ofClass(type))) &&
      (pairs.some(({ property }) => isOnlySaidOfThings(property.iri)) ||
        roles.some(({ words }) => impliesThing(words)) ||
        (!isPage(term.value) && namesNoPerson(name))));
  // A product's gender is that of the people whom it is made for.
  const isObject =
    !isPerson &&
    (sort === 'product' ||
      pairs.some(({ property }) => impliesMerchandise(property.words)) ||
      types.some((type, i) => kinds[i] === false && canBe(headOf(labels.ofClass(type) ?? ''), 'noun')));
  const [gender, other] = new Set(
    (isObject ? [] : pairs).flatMap(
      ({ property, object }) => statedGender(property.words, localName(object.value)) ?? [],
    ),
  );
  const upcoming = pairs.flatMap(({ property, object }) => {
    const { event, object: kind } = senses(property);
    return event && kind === 'date' && isFuture(object.value) && !isPlaceholder(object, property.words, kind)
      ? event
      : [];
  });
  const ended =
    cues.ended ||
    pairs.some(
      ({ property, object }) =>
        senses(property).topic === 'ending' &&
        (isPerson || /dissol|demoli|aboli/.test(property.words)) &&
        hasHappened(object, property.words, senses(property).object) &&
        !upcoming.includes(senses(property).event ?? ''),
    );
  const shortName = pairs
    .filter(({ property }) => givesFamilyName(property.words))
    .map(({ object }) => textOf(object))
    .find((family) => name.endsWith(` ${family}`));
  const nouns = [...new Set(types.flatMap((type) => instanceNounOf(type, graph, labels) ?? []))].filter(
    (kind) => !isVague(kind),
  );
  const specific = nouns.filter(
    (kind) => !isGeneral(kind) && !nouns.some((other) => other.endsWith(` ${kind}`)),
  );
  const [noun, otherNoun] = specific.length > 0 ? specific : nouns;
  return {
    ...((isPerson || (!gender && (isObject || isThing()))) && { person: isPerson }),
    ...(gender && !other && { gender }),
    ...(ended && { ended }),
    ...(upcoming.length > 0 && { upcoming }),
    ...(pairs.some(({ property, object }) => showsTentative(property.words, object.value)) && {
      isTentative: true,
    }),
    ...(shortName && { shortName }),
    ...(cues.definite !== undefined && !isPerson && { definite: cues.definite }),
    ...(cues.plural && { plural: true }),
    ...(cues.common && !isPerson && { common: true }),

    ...(noun && !otherNoun && { noun }),
    ...(schema.kindOf(term) && {
      noun: pairs.some(({ property }) => property.iri.startsWith(`${SHACL}target`))
        ? 'shape'
        : schema.kindOf(term),
    }),
    ...(schema.kindOf(term) === 'class' &&
      types.some(({ value }) => !OF_TERMS.test(value)) && { isAlsoIndividual: true }),
    ...(sort && { sort }),
    ...(types.length > 0 && { classes: schema.classNounsOf(term) }),
  };
}
