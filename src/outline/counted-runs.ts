// Where a property's values are just the rows of a table, they are counted and not named again: "makes 298 readings".
import { IS_A, linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Link } from '../content/meaning';
import type { Selection, Table } from '../content/selection';
import { numberText } from '../content/words/words';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';

/** A few names are as short as their count, and say more. */
const LEAST_COUNTED = 6;

/** One fact for all the values of a property, which `first` is one of. */
export function countingFact(first: Fact, triples: readonly Triple[], kind: string): Fact {
  const noun = `${numberText(triples.length)} ${kind}`;
  const { property } = first.claim as Link;
  return {
    ...first,
    triples: triples as Fact['triples'],
    runLength: 1,
    claim: { is: 'link', property, value: { is: 'node', noun, links: [], plural: true } },
    object: { key: first.run, text: noun, kind: 'text' },
  };
}

/** `tableOf` gives the table that a subject is a row of. */
export function withRunsCounted(
  selection: Selection,
  tableOf: (subject: Term) => Table | undefined,
): Selection {
  const { facts, details = [] } = selection;
  const replaced = new Map<Fact, Fact | undefined>();
  const statuses = new Map(selection.statuses);
  for (const run of groupBy([...facts, ...details], (fact) => fact.run)) {
    const [first] = run as [Fact];
    const table = tableOf(first.triples[0].object);
    const triples = run.flatMap((fact) => fact.triples);
    const isWhole =
      table?.rows.length === triples.length && triples.every(({ object }) => tableOf(object) === table);
    if (!table || !isWhole || triples.length < LEAST_COUNTED || table.columns.length === 0) continue;
    if (!linkIn(first) || first.predicate === IS_A || !facts.includes(first)) continue;
    for (const fact of run) replaced.set(fact, undefined);
    for (const triple of triples) statuses.delete(triple);
    replaced.set(first, countingFact(first, triples, table.noun));
  }
  const kept = (own: readonly Fact[]): Fact[] =>
    own.flatMap((fact) => (replaced.has(fact) ? (replaced.get(fact) ?? []) : fact));
  return replaced.size === 0
    ? selection
    : { ...selection, facts: kept(facts), details: kept(details), statuses };
}
