// What every subject of a group has is said once, before the group's articles.
import { isSimple } from '../content/meaning';
import { saysWhatItIs, type Fact } from '../content/fact';
import type { Selection } from '../content/selection';
import type { Graph, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';

/** A reader would not notice that fewer articles repeat themselves. */
const LEAST_ARTICLES = 6;

/** For each triple of the first subject whose predicate has just that value in every subject: all those triples. */
function sharedTriples(subjects: readonly Term[], graph: Graph): Map<Triple, Triple[]> {
  const shared = new Map<Triple, Triple[]>();
  for (const triple of graph.about(subjects[0] as Term)) {
    const valuesOf = (subject: Term): readonly Triple[] => graph.aboutBy(subject, triple.predicate.value);
    const hasJustIt = (subject: Term): boolean =>
      valuesOf(subject).length === 1 && valuesOf(subject)[0]?.object === triple.object;
    if (subjects.every(hasJustIt)) shared.set(triple, subjects.flatMap(valuesOf));
  }
  return shared;
}

/** The facts that all of some subjects have, each with the triples of all of them. */
export function sharedFactsOf(
  subjects: readonly Term[],
  graph: Graph,
  select: (subject: Term) => Selection,
): Fact[] {
  if (subjects.length < LEAST_ARTICLES) return [];
  const shared = sharedTriples(subjects, graph);
  if (shared.size === 0) return [];
  const { facts, details = [] } = select(subjects[0] as Term);
  return [...facts, ...details].flatMap((fact) => {
    const triples = shared.get(fact.triples[0]);
    const isPlain = fact.triples.length === 1 && isSimple(fact.claim) && !fact.prose && !saysWhatItIs(fact);
    // People may have died since, and a sentence about each of them has one tense.
    return triples && isPlain && !fact.subject.person && !fact.subject.ended
      ? { ...fact, isUnderHeading: false, triples: triples as Fact['triples'] }
      : [];
  });
}

/** An article keeps a shared fact where it would otherwise say no more than what its subject is. */
export function withoutShared(selection: Selection, shared: ReadonlySet<Triple>): Selection {
  const isOwn = ({ triples }: Fact): boolean => triples.length > 1 || !shared.has(triples[0]);
  const facts = selection.facts.filter(isOwn);
  const statuses = new Map([...selection.statuses].filter(([triple]) => !shared.has(triple)));
  const details = selection.details?.filter(isOwn);
  return { ...selection, statuses, details, facts: facts.every(saysWhatItIs) ? selection.facts : facts };
}
