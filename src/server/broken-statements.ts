import type { Source } from '../describe/source';
import type { Graph, Statement } from '../rdf/graph';
import type { Span } from '../rdf/lines';
import type { Term } from '../rdf/terms';
import { localName } from '../rdf/vocabulary';

/** The text around a fault, between the nearest statements that were read to their ends. */
function stretchAround(graph: Graph, fault: Span): Span {
  const { statements, text } = graph;
  const isSound = (one: Statement | undefined): boolean =>
    !one || (one.whole && (one.end <= fault.start || one.start >= fault.end));
  let after = graph.statementsUpTo(fault.start);
  let before = after - 1;
  while (!isSound(statements[before])) before--;
  while (!isSound(statements[after])) after++;
  return { start: statements[before]?.end ?? 0, end: statements[after]?.start ?? text.length };
}

/** The last part of a name, which is the same in a prefixed name and in its IRI. */
function endOf(name: string): string {
  return localName(name.replace(/>.*/, '')).replace(/.*:/, '');
}

/**
 * Gives a test of whether a syntax error may have cost a subject's description some triples: its own, or those of a
 * node that it names. What a broken statement is about can only be told from the first words of its lines.
 */
export function touchedByErrors({ graph, whole }: Source): (subject: Term) => boolean {
  if (graph.errors.length === 0) return () => false;
  const stretches: Span[] = [];
  for (const fault of graph.errors.toSorted((a, b) => a.start - b.start))
    if (fault.start >= (stretches.at(-1)?.end ?? 0)) stretches.push(stretchAround(graph, fault));
  const names = new Set(
    stretches.flatMap(({ start, end }) =>
      graph.text
        .slice(start, end)
        .match(/(?<=^[ \t]*)[^\s#]\S*/gm)
        ?.map(endOf),
    ),
  );
  const broken = new Set(
    stretches.flatMap(({ start, end }) =>
      graph.statements.slice(graph.statementsUpTo(start - 1), graph.statementsUpTo(end - 1)),
    ),
  );
  const isNamed = (term: Term): boolean => term.termType !== 'Literal' && names.has(endOf(term.value));
  return (subject) =>
    whole.ownership
      .triplesOf(subject)
      .some(
        (triple) =>
          isNamed(triple.subject) ||
          isNamed(triple.object) ||
          triple.places.some(({ statement }) => broken.has(statement)),
      );
}
