import type { Content } from '../content/content';
import type { Division } from '../content/fact-reader';
import { groupBy } from '../content/group-by';
import { withTermLead } from '../content/rules/term-leads';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { DroppedFacts } from './dropped-facts';
import { Pruning } from './pruning';

/** A subject's facts in reading order, without those that others imply. `wanted` triples are never left out. */
export function select(
  content: Content,
  root: Term,
  wanted: ReadonlySet<Triple> = new Set(),
  division?: Division,
): Selection {
  const all = content.factsAbout(root, wanted, division);
  const dropped = new DroppedFacts(all.statuses, wanted);
  const pruning = new Pruning(content.data, dropped, content.options.all ?? false);
  const facts = groupBy(all.facts, ({ subject }) => subject.key).flatMap((own) =>
    withTermLead(pruning.apply(own)),
  );
  for (const fact of facts) if (fact.subject.key === root.key) fact.isUnderHeading = true;
  return { ...all, facts, details: [...dropped.cut, ...(all.details ?? [])] };
}
