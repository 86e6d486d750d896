import type { Fact } from '../content/fact';
import type { Source } from './source';

const MOST_NEIGHBOURS = 500;

/** The other triples about the facts' subjects and objects, each as a fact. An author's sentence may say these too. */
export function neighboursOf(facts: readonly Fact[], source: Source): Fact[] {
  const { visible: graph, content } = source;
  const own = new Set(facts.flatMap(({ triples }) => triples));
  const subjects = new Set([...own].map(({ subject }) => subject));
  const nodes = new Set([...subjects, ...[...own].map(({ object }) => object)]);
  return [
    ...new Set([
      ...[...nodes].flatMap((node) => graph.about(node)),
      ...[...subjects].flatMap((node) => graph.pointingAt(node)),
    ]),
  ]
    .filter((triple) => !own.has(triple) && !source.isBookkeeping(triple))
    .slice(0, MOST_NEIGHBOURS)
    .map((triple) => content.factOf(triple));
}
