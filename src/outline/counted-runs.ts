import { IS_A, linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import type { Table } from './tables';

/** A few names are as short as their count, and say more. */
const LEAST_COUNTED = 6;

/**
 * Where a property's values are just the rows of a table, they are counted and not named again: "makes 298
 * measurements". `tableOf` gives the table that a subject is a row of.
 */
export function withRunsCounted(
  selection: Selection,
  tableOf: (subject: Term) => Table | undefined,
  numberText: (count: number) => string,
): Selection {
  const { facts, details = [] } = selection;
  const replaced = new Map<Fact, Fact | undefined>();
  const statuses = new Map(selection.statuses);
  for (const run of groupBy([...facts, ...details], (fact) => fact.run)) {
    const [first] = run as [Fact];
    const [link, table] = [linkIn(first), tableOf(first.triples[0].object)];
    const triples = run.flatMap((fact) => fact.triples) as [Triple, ...Triple[]];
    const isWhole =
      table?.rows.length === triples.length && triples.every(({ object }) => tableOf(object) === table);
    if (!link || !table || !isWhole || triples.length < LEAST_COUNTED || table.columns.length === 0) continue;
    if (first.predicate === IS_A || !facts.includes(first)) continue;
    const noun = `${numberText(triples.length)} ${table.noun}`;
    for (const fact of run) replaced.set(fact, undefined);
    for (const triple of triples) statuses.delete(triple);
    replaced.set(first, {
      ...first,
      triples,
      runLength: 1,
      claim: { is: 'link', property: link.property, value: { is: 'node', noun, links: [], plural: true } },
      object: { key: first.run, text: noun, kind: 'text' },
    });
  }
  const kept = (own: readonly Fact[]): Fact[] =>
    own.flatMap((fact) => (replaced.has(fact) ? (replaced.get(fact) ?? []) : fact));
  return replaced.size === 0
    ? selection
    : { ...selection, facts: kept(facts), details: kept(details), statuses };
}
