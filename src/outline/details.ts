// Which facts are details: values that a reader looks up or follows, and does not read.
import type { Content } from '../content/content';
import { linkIn, saysWhatItIs, type Entity, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Value } from '../content/meaning';
import { leftOut, SHOWN } from '../content/reading';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';

const ADDRESS = /^([a-z][a-z\d+.-]*:\/\/|urn:|doi:|www\.)\S+$|^[^\s@]+@[^\s@]+\.\w+$/i;
const HASH = /^\S*(?=[a-f]{0,16}\d)(?:[\da-f]{16}|[\da-f]{8}-[\da-f]{4}-[\da-f]{4})\S*$/i;
const GEOMETRY =
  /^(<\S+> )?(MULTI)?(POINT|LINESTRING|POLYGON|GEOMETRYCOLLECTION)\b ?[ZM]*\s?\(|^\{.{0,80}"coordinates"/is;
/** Longer texts are judged by their start. */
const LONGEST_TESTED = 300;
/** So many settings of one subject, each worded "its X is Y", read better as a table. */
const LEAST_SETTINGS = 6;

function isForMachines({ text, statement, kind, address }: Entity): boolean {
  const start = text.slice(0, LONGEST_TESTED);
  return (
    !statement &&
    ((kind === 'code' && (address !== undefined || !start.includes(' '))) ||
      [ADDRESS, HASH, GEOMETRY].some((form) => form.test(start)))
  );
}

function holdsOnlySuch(value: Value): boolean {
  if (value.is === 'list') return value.items.every(holdsOnlySuch);
  if (value.is === 'node')
    return value.links.length > 0 && value.links.every((link) => holdsOnlySuch(link.value));
  return value.is === 'entity' && isForMachines(value.entity);
}

/** A date or a denial makes a fact a statement to read, and so do words for what the subject is. */
function mayBeDetail(fact: Fact): boolean {
  const link = linkIn(fact);
  return (
    link !== undefined &&
    !link.period &&
    !link.denied &&
    link.value.is !== 'class' &&
    (!saysWhatItIs(fact) || fact.object.kind === 'code') &&
    !fact.subject.statement
  );
}

function isDetail(fact: Fact, content: Content): boolean {
  const { subject, object, topic, prose, triples } = fact;
  const link = linkIn(fact);
  if (!link || !mayBeDetail(fact)) return false;
  // A query or a script is set out as code. A shape on a map is for machines, however long.
  if (prose)
    return (
      object.kind === 'code' &&
      [ADDRESS, GEOMETRY].some((form) => form.test(object.text.slice(0, LONGEST_TESTED)))
    );
  if (content.data.senses(link.property, object.kind).isAwkward) return true;
  const isTimestamp = object.kind === 'date' && /\d:\d\d/.test(object.text);
  if (topic === 'record' && isTimestamp) return true;
  if (/^(record|links)$/.test(topic) && content.schema.isTerm(triples[0].subject)) return true;
  if (topic === 'identifiers' && object.key !== subject.key && object.kind !== 'flag') return true;
  const [{ object: term }] = triples;
  // An IRI of which the data says nothing, and whose words run letters and digits together, is an id.
  const isBareId =
    term.termType === 'NamedNode' &&
    content.data.graph.about(term).length === 0 &&
    !object.address &&
    /\p{L}\d+\p{L}{2}/u.test(object.text) &&
    !content.labels.of(term);
  if (isBareId) return true;
  if (!holdsOnlySuch(link.value)) return false;
  // A link to another article is for reading, whatever that article is called.
  return /^(links|identifiers)$/.test(topic) || !triples.some((triple) => content.hasArticle(triple.object));
}

/** A token or a number that only a noun introduces: "its buffer size is 512". */
function isSetting(fact: Fact, content: Content): boolean {
  const link = linkIn(fact);
  if (link?.value.is !== 'entity' || !mayBeDetail(fact) || fact.prose || fact.object.unit) return false;
  const { identity } = content.data.senses(link.property);
  const isGuessed = identity === link.property.words;
  return isGuessed && fact.object.key.startsWith('"') && !/^(date|year)$/.test(fact.object.kind);
}

export interface Placing {
  /** The triples that the author has put into the text, or into the details. */
  inText?: ReadonlySet<Triple>;
  inDetails?: ReadonlySet<Triple>;
  /** Of `inText`, the first triples of the facts that the author's plan and sentences name. */
  planned?: ReadonlySet<Triple>;
  /** Other sentences come before these facts, so all of them may be details. */
  hasOtherText?: boolean;
}

/** The facts that are details by themselves. A property is one with all its values, or with none. */
function detailsAmong(
  { subject, facts, tables }: Selection,
  content: Content,
  { inText, hasOtherText }: Placing,
): Fact[] {
  const isPlaced = (fact: Fact): boolean =>
    Boolean(tables?.has(fact)) || fact.triples.some((triple) => inText?.has(triple));
  const details = groupBy(facts, (fact) => fact.subject.key).flatMap((own) => {
    const properties = groupBy(own, ({ predicate }) => predicate);
    const plain = new Set(properties.filter((values) => values.every((fact) => isDetail(fact, content))));
    if (plain.size === 0 && properties.length < LEAST_SETTINGS) return [];
    // The author's choices do not count here, so that bringing one setting back does not bring all the others.
    const settings = properties.filter(
      (values) => !plain.has(values) && values.every((fact) => isSetting(fact, content)),
    );
    const moved = new Set(
      [...plain, ...(settings.length >= LEAST_SETTINGS ? settings : [])]
        .filter((values) => !values.some(isPlaced))
        .flat(),
    );
    const left = own.filter((fact) => !moved.has(fact));
    // "France is a country" would be all that is left to say of a part.
    const isPart = subject !== null && own[0]?.subject.key !== subject.key;
    return isPart && left.length > 0 && left.every(saysWhatItIs) ? [] : own.filter((fact) => moved.has(fact));
  });
  // A table of one row under a heading would say less than a sentence does.
  const isAll = details.length === facts.length && new Set(details.map(({ run }) => run)).size === 1;
  return isAll && !hasOtherText ? [] : details;
}

/** Moves addresses, identifiers, codes and settings from a selection's sentences to its details. */
export function withDetailsApart(selection: Selection, content: Content, placing: Placing = {}): Selection {
  const isPlaced = ({ triples }: Fact): boolean => triples.some((triple) => placing.inDetails?.has(triple));
  const placedRuns = new Set(selection.facts.filter(isPlaced).map(({ run }) => run));
  const moved = new Set([
    ...selection.facts.filter(({ run }) => placedRuns.has(run)),
    ...detailsAmong(selection, content, placing),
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
