import { IS_A } from '../content/fact';
import { summaryOf, type Link, type Value } from '../content/meaning';
import { groupBy, linkIn, type Selection, type SourcedFact } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { DetailRow } from './result';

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
  return `${link.property.words}: ${noteOf(link.value, link)}`;
}

function valueText(value: Value): string {
  if (value.is === 'list')
    return value.items
      .map((item) => noteOf(item, item.is === 'entity' ? item : {}))
      .join(value.or ? ' or ' : ', ');
  if (value.is !== 'node') return summaryOf(value);
  const links = value.links.map(labelled).join('; ');
  return value.noun && links ? `${value.noun} (${links})` : (value.noun ?? links);
}

function labelOf(fact: SourcedFact, { subject }: Selection): string {
  const words = fact.predicate === IS_A ? 'type' : fact.predicate.replace(/^has /, '');
  const owned = fact.subject.key === subject?.key ? words : `${fact.subject.text}: ${words}`;
  return owned.charAt(0).toUpperCase() + owned.slice(1);
}

/** The facts that the length budget kept out of a description's sentences, a row for each property. */
export function detailRowsOf(
  selection: Selection,
  numbered: (triples: readonly Triple[]) => number[],
): DetailRow[] {
  return groupBy(selection.details ?? [], (fact) => labelOf(fact, selection)).map((facts) => ({
    label: labelOf(facts[0] as SourcedFact, selection),
    cells: facts.map((fact) => {
      const link = linkIn(fact);
      const text = link ? `${link.denied ? 'not ' : ''}${noteOf(link.value, link)}` : fact.object.text;
      const code = fact.object.kind === 'code' && text === fact.object.text;
      return { text, triples: numbered(fact.triples), ...(code && { code }) };
    }),
  }));
}
