import { IS_A } from '../content/fact';
import type { Selection } from '../content/selection';
import { SHOWN } from '../content/reading';
import { headOf } from '../content/words/word-classes';
import { wordsOf } from '../content/words/words';
import type { Triple } from '../rdf/graph';

/**
 * Drops a lead that would say nothing: "Boat Ontology is an ontology", or "Boat is a class" above its definition. It
 * stays where the article has no other text, and where it is among the triples that the author has put `inText`.
 */
export function withoutEmptyLead(selection: Selection, inText: ReadonlySet<Triple>): Selection {
  const [lead, other] = selection.facts.filter(({ prose }) => !prose);
  if (!lead || other || selection.facts.length === 1 || lead.predicate !== IS_A) return selection;
  const [triple] = lead.triples;
  const isEvident =
    /(owl|rdf-schema)#Class$/.test(triple.object.value) ||
    wordsOf(selection.title).at(-1) === headOf(lead.object.text);
  if (!isEvident || lead.triples.length > 1 || inText.has(triple)) return selection;
  return {
    ...selection,
    facts: selection.facts.filter((fact) => fact !== lead),
    statuses: new Map(selection.statuses).set(triple, SHOWN),
  };
}
