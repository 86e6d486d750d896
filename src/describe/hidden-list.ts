import type { Fact } from '../content/fact';
import { select } from '../outline/select';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import type { Source } from './source';

/** The triples that an author took out of one description, as the facts that the panel offers to bring back. */
export function hiddenList(source: Source, root: Term, chosen: ReadonlySet<Triple>): Fact[] {
  if (chosen.size === 0) return [];
  const { whole } = source;
  const facts = select(whole, root, chosen).facts.filter(
    ({ triples }) => chosen.has(triples[0]) && triples.every((one) => source.isHidden(one)),
  );
  // Some are no fact of their own any more: one value of a run that is shown, or a part of a name.
  const covered = new Set(facts.flatMap(({ triples }) => triples));
  const isInHiddenNode = ({ subject }: Triple): boolean =>
    chosen.has(whole.ownership.link(subject) as Triple);
  const rest = [...chosen].filter((triple) => !covered.has(triple) && !isInHiddenNode(triple));
  return [...facts, ...rest.map((triple) => source.factAlone(triple, root))];
}
