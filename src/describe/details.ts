import { summaryOf, type Link, type Value } from '../content/meaning';
import { topicsOf } from '../content/datasets/graph-names';
import { linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { holdsProse } from '../content/predicates';
import type { Selection } from '../content/selection';
import { capitalised } from '../content/words/words';
import { labelFor, valueWords } from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import type { Cell, Row } from './result';
import type { Source } from './source';

const LONGEST_CHANCE_VALUE = 12;
const MOST_TOPICS = 20;

/** A value with all its qualifiers, in note form: "Acme (from 1990; to 1995; role: clerk)". */
function noteOf(value: Value, { period = {}, notes = [] }: Pick<Link, 'period' | 'notes'>): string {
  const { from, to, at, state } = period;
  const qualifiers = [
    value.is === 'entity' && value.noun,
    from && `from ${from.text}`,
    to ? `until ${to.text}` : state === 'over' && 'formerly',
    at?.text,
    ...notes.map(labelled),
  ].filter(Boolean);
  return valueText(value) + (qualifiers.length > 0 ? ` (${qualifiers.join('; ')})` : '');
}

function labelled(link: Link): string {
  if (link.property.words === 'according to') return `according to ${valueText(link.value)}`;
  if (/^(used as|amounting to)$/.test(link.property.words)) return noteOf(link.value, link);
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
    const prose = !code && fact.object.kind === 'text' && (fact.prose || holdsProse(fact.predicate));
    return {
      text,
      triples: numbered(triples),
      ...(code && { code }),
      ...(prose && { prose }),
      ...(address && { address }),
    };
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

/** What a named graph is about, where its name does not tell all of that. */
function topicRowsOf(subject: Term | null, { content }: Source): Row[] {
  const topics = subject ? topicsOf(subject, content.data) : [];
  const { text, statement, isUnnamed } = subject ? content.entities.of(subject) : {};
  const names = topics.slice(0, MOST_TOPICS).map((topic) => content.entities.of(topic).text);
  if (statement || (isUnnamed && topics.length <= 2) || names.every((name) => text?.includes(name)))
    return [];
  if (topics.length > names.length) names.push(`and ${topics.length - names.length} more`);
  return [{ label: 'Holds statements about', cells: names.map((name) => ({ text: name, triples: [] })) }];
}

/** Equal for rows that have the same things or the same long values. Numbers and flags agree only by chance. */
function valuesKey(facts: readonly Fact[], cells: readonly Cell[]): string | undefined {
  const isTelling = ({ object: { key, kind, text } }: Fact): boolean =>
    key.startsWith('<') || (/^(code|text)$/.test(kind) && text.length > LONGEST_CHANCE_VALUE);
  return facts.every((fact) => isTelling(fact) && fact.triples.length === 1)
    ? JSON.stringify([
        facts.map(({ subject, object }) => [subject.key, object.key]),
        cells.map(({ text }) => text),
      ])
    : undefined;
}

/** One row for several that have the same values: "Creator, publisher". */
function mergedRow([first, ...others]: readonly Row[]): Row {
  const { label, cells } = first as Row;
  const labels = new Set([label, ...others.map((row) => row.label)]);
  return {
    label: [...labels]
      .map((one, i) =>
        i > 0 ? one.replace(/^\p{Lu}(?=\p{Ll}+\b)/u, (initial) => initial.toLowerCase()) : one,
      )
      .join(', '),
    cells: cells.map((cell, i) => ({
      ...cell,
      triples: [...cell.triples, ...others.flatMap((row) => row.cells[i]?.triples ?? [])],
    })),
  };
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
  const keys = new Map<Row, string>();
  for (const facts of groupBy(details, (fact) => `${fact.subject.key} ${fact.predicate}`)) {
    const [first, cells] = [facts[0] as Fact, facts.flatMap((fact) => cellsOf(fact, numbered))];
    const key = first.subject.key === subject?.key ? valuesKey(facts, cells) : undefined;
    keys.set({ label: labelOf(first), cells }, key ?? String(keys.size));
  }
  const rows = groupBy([...keys.keys()], (row) => keys.get(row) ?? '').map(mergedRow);
  return [...rows, ...topicRowsOf(subject, source), ...iriRowsOf(subject, source)];
}
