// A subject's many like parts, such as the lines of an order, are a table inside its article.
import type { Content } from '../content/content';
import { linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { nounOf } from '../content/predicates';
import { SHOWN } from '../content/reading';
import type { Row, Selection, Table } from '../content/selection';
import { isPluralNoun } from '../content/words/word-classes';
import type { Triple } from '../rdf/graph';
import { tableOf } from './columns';
import { countingFact } from './counted-runs';
import type { Placing } from './details';
import { rowOf } from './rows';
import { select } from './select';
import { MOST_COLUMNS } from './tables';

/** Fewer parts, or fewer cells, read well enough as sentences. */
const LEAST = { rows: 3, cells: 8 };

/** The triples by which the selection's subjects own parts that are told fact by fact, one group for each predicate. */
function linksToParts({ triples, facts, details = [] }: Selection, content: Content): Triple[][] {
  const all = [...facts, ...details];
  const told = new Set(all.map(({ subject }) => subject.key));
  const byTriple = new Map(all.map((fact) => [fact.triples[0], linkIn(fact)]));
  const isTold = (triple: Triple): boolean => {
    const value = byTriple.get(triple)?.value;
    return value?.is === 'node' ? !value.plural : told.has(triple.object.key);
  };
  // A part that is only named in a sentence joins the table of the others.
  const leadsToPart = (triple: Triple): boolean => {
    const { period, notes, denied, property } = byTriple.get(triple) ?? {};
    const isNamed =
      (!property || property.iri === triple.predicate.value) &&
      content.labels.of(triple.object) !== undefined;
    const isPlain = !period && !notes?.length && !denied;
    return content.ownership.link(triple.object) === triple && (isTold(triple) || isNamed) && isPlain;
  };
  return groupBy(triples, ({ subject, predicate }) => `${subject.key} ${predicate.key}`).filter(
    (links) => links.filter(isTold).length >= LEAST.rows && links.every(leadsToPart),
  );
}

function tableOfParts(links: readonly Triple[], content: Content): Table | undefined {
  const [noun, other] = new Set(links.map(({ object }) => content.entities.of(object).noun));
  const { words } = content.schema.property((links[0] as Triple).predicate);
  const kind = noun && !other ? noun : (!isPluralNoun(words) && nounOf(words)) || 'item';
  const rows = links.flatMap(({ object }): Row | [] => rowOf(select(content, object), kind, content) ?? []);
  if (rows.length < links.length) return undefined;
  const table = tableOf(kind, rows, content, false);
  const width = table.columns.length + Number(table.showsNames);
  return width > 1 && width * rows.length >= LEAST.cells && table.columns.length <= MOST_COLUMNS
    ? table
    : undefined;
}

/** Parts stay in sentences where the author has put them there. A plan that has only their count is no such choice. */
export function withPartTables(
  selection: Selection,
  content: Content,
  { inText, planned }: Placing = {},
): Selection {
  if (selection.triples.length < LEAST.cells) return selection;
  const tables = new Map<Fact, Table>();
  const tabled = new Set<Triple>();
  for (const links of linksToParts(selection, content)) {
    const inner = links.flatMap(({ object }) => content.ownership.triplesOf(object));
    const isPlaced =
      inner.some((triple) => inText?.has(triple)) || links.filter((link) => planned?.has(link)).length > 1;
    const [first] = links as [Triple];
    const table = !isPlaced && !tabled.has(first) && tableOfParts(links, content);
    if (!table) continue;
    const isUnderHeading = first.subject === selection.subject;
    tables.set(
      { ...countingFact(content.factOf(first, selection.subject), links, table.noun), isUnderHeading },
      table,
    );
    for (const triple of [...links, ...inner]) tabled.add(triple);
  }
  if (tables.size === 0) return selection;

  const statuses = new Map(selection.statuses);
  for (const { triples } of [...selection.facts, ...(selection.details ?? [])])
    for (const triple of tabled.has(triples[0]) ? triples : []) statuses.set(triple, SHOWN);
  for (const { triples } of tables.keys()) for (const triple of triples) statuses.delete(triple);
  const stays = ({ triples }: Fact): boolean => !tabled.has(triples[0]);
  return {
    ...selection,
    statuses,
    tables,
    facts: [...selection.facts.filter(stays), ...tables.keys()],
    details: selection.details?.filter(stays),
  };
}
