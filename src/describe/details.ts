import { summaryOf, type Link, type Value } from '../content/meaning';
import { linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import { capitalised, labelFor, valueWords } from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import type { Cell, Row } from './result';
import type { Source } from './source';

/** A value with all its qualifiers, in note form: "Acme (from 1990; to 1995; role: clerk)". */
function noteOf(value: Value, { period = {}, notes = [] }: Pick<Link, 'period' | 'notes'>): string {
  const { from, to, at, state } = period;
  const qualifiers = [
    from && `from ${from.text}`,
    to ? `until ${to.text}` : state === 'over' && 'formerly',
    at?.text,
    ...notes.map(labelled),
  ].filter(Boolean);
  return valueText(value) + (qualifiers.length > 0 ? ` (${qualifiers.join('; ')})` : '');
}

function labelled(link: Link): string {
  return `${link.property.words.replace(/^ha[sd] /, '')}: ${noteOf(link.value, link)}`;
}

function valueText(value: Value): string {
  if (value.is === 'list')
    return value.items
      .map((item) => noteOf(item, item.is === 'entity' ? item : {}))
      .join(value.or ? ' or ' : ', ');
  if (value.is === 'entity') return valueWords(value.entity);
  if (value.is !== 'node') return summaryOf(value);
  const links = value.links.map(labelled).join('; ');
  return value.noun && links ? `${value.noun} (${links})` : (value.noun ?? links);
}

/** Gives triples their numbers in a result. */
export type Numbering = (triples: readonly Triple[]) => number[];

/** A fact's values, a cell for each that has a triple of its own. */
export function cellsOf(fact: Fact, numbered: Numbering): Cell[] {
  const link = linkIn(fact);
  if (!link) return [{ text: fact.object.text, triples: numbered(fact.triples) }];
  const cell = (
    value: Value,
    qualifiers: Pick<Link, 'period' | 'notes'>,
    triples: readonly Triple[],
  ): Cell => {
    const text = `${link.denied ? 'not ' : ''}${noteOf(value, qualifiers)}`;
    const code = value.is === 'entity' && value.entity.kind === 'code' && text === value.entity.text;
    const address = value.is === 'entity' && value.entity.address;
    return { text, triples: numbered(triples), ...(code && { code }), ...(address && { address }) };
  };
  const items = link.value.is === 'list' ? link.value.items : [];
  const own = items.flatMap((item) =>
    item.is === 'entity' && item.triple ? cell(item, item, [item.triple]) : [],
  );
  return own.length === fact.triples.length ? own : [cell(link.value, link, fact.triples)];
}

export function iriCell({ key }: Term, { graph }: Source): Cell {
  return { text: relativeKey(key, graph.baseIri).slice(1, -1), triples: [], code: true };
}

/** A made name does not let a reader find the thing in the data. A class or a property shows its IRI anyway. */
function iriRowsOf(subject: Term | null, source: Source): Row[] {
  const { entities, schema } = source.content;
  return subject?.termType === 'NamedNode' && entities.of(subject).iriIsHidden && !schema.kindOf(subject)
    ? [{ label: 'IRI', cells: [iriCell(subject, source)] }]
    : [];
}

/** A description's details, a row for each property. */
export function detailRowsOf(
  { subject, details = [] }: Selection,
  source: Source,
  numbered: Numbering,
): Row[] {
  const labelOf = (fact: Fact): string => {
    const label = labelFor(fact, source.lexicon);
    return subject && fact.subject.key !== subject.key
      ? `${capitalised(fact.subject.text)}: ${label}`
      : label;
  };
  const rows = groupBy(details, (fact) => `${fact.subject.key} ${fact.predicate}`).map((facts) => ({
    label: labelOf(facts[0] as Fact),
    cells: facts.flatMap((fact) => cellsOf(fact, numbered)),
  }));
  return [...rows, ...iriRowsOf(subject, source)];
}
