import type { Position, Range as EditorRange } from 'vscode-languageserver';
import type { Range } from '../describe/result';
import type { Source } from '../describe/source';
import { spanOf, type Graph, type Place, type Role, type Statement, type Triple } from '../rdf/graph';
import type { Span } from '../rdf/lines';
import type { Term } from '../rdf/terms';

export function editorRange({ line, column, endLine, endColumn }: Range): EditorRange {
  return {
    start: { line: line - 1, character: column - 1 },
    end: { line: endLine - 1, character: endColumn - 1 },
  };
}

export function editorRangeOf(graph: Graph, span: Span): EditorRange {
  return editorRange(graph.lines.rangeOf(span));
}

export function offsetOf({ lines }: Graph, { line, character }: Position): number {
  return Math.min(lines.startOf(line + 1) + character, lines.startOf(line + 2));
}

/** The subject whose description tells the statement at or above an offset. Above all statements, the first that is described. */
export function subjectAt(source: Source, offset: number): Term | undefined {
  const { graph, whole } = source;
  const lineEnd = graph.lines.startOf(graph.lines.lineAt(offset) + 1);
  const before = graph.statementAt(offset);
  const next = graph.statements[graph.statementsUpTo(offset)];
  // A cursor in a statement's indentation belongs to that statement.
  const statement = next && next.start < lineEnd && (before?.end ?? 0) < offset ? next : (before ?? next);
  if (!before && (next?.start ?? 0) >= lineEnd && source.subjects()[0]) return source.subjects()[0];
  if (!statement) return undefined;
  const inner = whole.ownership.rootOf(innermostSubject(statement, offset - statement.start));
  return source.isDescribed(inner) ? inner : whole.ownership.rootOf(statement.subject);
}

/** Inside an annotation this is its reifier, which can have a description of its own. */
function innermostSubject(statement: Statement, offset: number): Term {
  let [found, start] = [statement.subject, 0];
  for (const { subject, object, triple } of statement.places)
    if (start < subject.start && subject.start <= offset && offset <= Math.max(subject.end, object.end))
      [found, start] = [triple.subject, subject.start];
  return found;
}

/** The smallest term at an offset. A predicate with several objects is part of several triples. */
export function termAt(
  graph: Graph,
  offset: number,
): { role: Role; span: Span; places: Place[] } | undefined {
  const hits = (graph.statementAt(offset)?.places ?? [])
    .flatMap((place) =>
      (['object', 'predicate', 'subject'] as const).map((role) => ({
        place,
        role,
        span: spanOf(place, role),
      })),
    )
    .filter(({ span }) => span.start <= offset && offset < span.end)
    .sort(
      (a, b) =>
        a.span.end - a.span.start - (b.span.end - b.span.start) ||
        Number(a.role === 'subject') - Number(b.role === 'subject'),
    );
  const [first] = hits;
  const isSame = ({ role, span }: (typeof hits)[number]): boolean =>
    role === first?.role && span.start === first.span.start;
  return (
    first && { role: first.role, span: first.span, places: hits.filter(isSame).map(({ place }) => place) }
  );
}

/** The triples whose objects the ranges touch, or, where they touch none, whose predicates. */
export function triplesIn(graph: Graph, ranges: readonly EditorRange[]): Triple[] {
  const spans = ranges.map(({ start, end }) => ({
    start: offsetOf(graph, start),
    end: offsetOf(graph, end),
  }));
  const touches = ({ start, end }: Span): boolean =>
    spans.some((span) => span.start < end && start < span.end);
  const places = graph.statements.filter(touches).flatMap((statement) => statement.places);
  const byObject = places.filter((place) => touches(spanOf(place, 'object')));
  const chosen =
    byObject.length > 0 ? byObject : places.filter((place) => touches(spanOf(place, 'predicate')));
  return [...new Set(chosen.map((place) => place.triple))];
}

/** Where a subject is first written as a subject. */
export function subjectSpan(graph: Graph, subject: Term): Span {
  const place = graph.about(subject)[0]?.places[0];
  return place ? spanOf(place, 'subject') : { start: 0, end: 0 };
}

/** A triple's number in a view is its place in this order. */
export function inViewOrder(triples: readonly Triple[]): Triple[] {
  return triples.toSorted((a, b) => a.index - b.index);
}
