// Which facts are details: values that a reader looks up or follows, and does not read.
import { linkIn, saysWhatItIs, type Entity, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import type { Value } from '../content/meaning';
import { leftOut, SHOWN } from '../content/reading';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';

const ADDRESS = /^([a-z][a-z\d+.-]*:\/\/|urn:|doi:|www\.)\S+$|^[^\s@]+@[^\s@]+\.\w+$/i;
const HASH = /^\S*(?=[a-f]{0,16}\d)(?:[\da-f]{16}|[\da-f]{8}-[\da-f]{4}-[\da-f]{4})\S*$/i;
const GEOMETRY =
  /^(<\S+> )?(MULTI)?(POINT|LINESTRING|POLYGON|GEOMETRYCOLLECTION)\b ?[ZM]*\s?\(|^\{.{0,80}"coordinates"/is;
/** Longer texts are judged by their start. */
const LONGEST_TESTED = 300;

function isForMachines({ text, statement }: Entity): boolean {
  const start = text.slice(0, LONGEST_TESTED);
  return !statement && [ADDRESS, HASH, GEOMETRY].some((form) => form.test(start));
}

function holdsOnlySuch(value: Value): boolean {
  if (value.is === 'list') return value.items.every(holdsOnlySuch);
  if (value.is === 'node')
    return value.links.length > 0 && value.links.every((link) => holdsOnlySuch(link.value));
  return value.is === 'entity' && isForMachines(value.entity);
}

function isDetail(fact: Fact): boolean {
  const link = linkIn(fact);
  // A date or a denial makes it a statement to read, and so does being what the subject is.
  if (!link || link.period || link.denied || saysWhatItIs(fact) || fact.subject.statement) return false;
  const isIdentifier = fact.topic === 'identifiers' && !fact.prose && fact.object.key !== fact.subject.key;
  return (
    holdsOnlySuch(link.value) || (isIdentifier && link.value.is !== 'class' && fact.object.kind !== 'flag')
  );
}

export interface Placing {
  /** The triples that the author has put into the text, or into the details. */
  inText?: ReadonlySet<Triple>;
  inDetails?: ReadonlySet<Triple>;
  isDescribed: (node: Term) => boolean;
}

/** The facts that are details by themselves. A property is one whole or not at all, and a link to another article is none. */
function detailsAmong({ subject, facts }: Selection, { inText, isDescribed }: Placing): Fact[] {
  const staysInText = (fact: Fact): boolean =>
    !isDetail(fact) ||
    fact.triples.some((triple) => inText?.has(triple)) ||
    (!/^(links|identifiers)$/.test(fact.topic) && isDescribed(fact.triples[0].object));
  const details = groupBy(facts, (fact) => fact.subject.key).flatMap((own) => {
    const moved = new Set(
      groupBy(own, ({ predicate }) => predicate)
        .filter((values) => !values.some(staysInText))
        .flat(),
    );
    const left = own.filter((fact) => !moved.has(fact));
    // "France is a country" would be all that is left to say of a part.
    const isPart = subject !== null && own[0]?.subject.key !== subject.key;
    return isPart && left.length > 0 && left.every(saysWhatItIs) ? [] : [...moved];
  });
  return details.length < facts.length ? details : [];
}

/** Moves addresses, identifiers, hashes and geometries from a selection's sentences to its details, unless they are all that it has. */
export function withDetailsApart(selection: Selection, placing: Placing): Selection {
  const isPlaced = ({ triples }: Fact): boolean => triples.some((triple) => placing.inDetails?.has(triple));
  const placedRuns = new Set(selection.facts.filter(isPlaced).map(({ run }) => run));
  const moved = new Set([
    ...selection.facts.filter(({ run }) => placedRuns.has(run)),
    ...detailsAmong(selection, placing),
  ]);
  if (moved.size === 0) return selection;
  const statuses = new Map(selection.statuses);
  // An identifier that is the heading needs no row.
  const details = [...moved].filter((fact) => fact.object.text !== selection.title || isPlaced(fact));
  for (const { triples } of moved) for (const triple of triples) statuses.set(triple, SHOWN);
  for (const { triples } of details)
    for (const triple of triples) statuses.set(triple, leftOut('over-budget'));
  return {
    ...selection,
    statuses,
    facts: selection.facts.filter((fact) => !moved.has(fact)),
    details: [...details, ...(selection.details ?? [])],
  };
}
