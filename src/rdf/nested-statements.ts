import type { Graph, Role } from './graph';
import type { Span } from './lines';
import type { Term } from './terms';

/** A triple of a syntax whose nodes nest. Its spans are offsets in the whole text. */
export interface NestedTriple {
  terms: Record<Role, Term>;
  spans: Record<Role, Span>;
  graphName?: string;
  /** The offset from which on the text is about this triple. */
  from: number;
}

/** Cuts nested text into statements that do not overlap: one for each stretch that is about one subject. */
export function appendNested(graph: Graph, triples: NestedTriple[]): void {
  triples.sort((a, b) => a.from - b.from);
  for (let next = 0, first; (first = triples[next]);) {
    const { from: start, graphName } = first;
    const run: NestedTriple[] = [];
    for (let one; (one = triples[next])?.terms.subject.key === first.terms.subject.key; next++) {
      if (!one || one.graphName !== graphName) break;
      run.push(one);
    }
    const reach = run.reduce(
      (most, { spans }) => Math.max(most, spans.predicate.end, spans.object.end),
      start,
    );
    const relative = (span: Span): Span => ({ start: span.start - start, end: span.end - start });
    graph.append({
      start,
      end: Math.min(reach, triples[next]?.from ?? Infinity),
      whole: true,
      graphName,
      triples: run.map(({ terms, spans: { subject, predicate, object } }) => ({
        terms,
        spans: { subject: relative(subject), predicate: relative(predicate), object: relative(object) },
      })),
    });
  }
}

/** Gives labels to a text's blank nodes. Its own labels may hold characters that no other syntax allows. */
export class BlankLabels {
  private readonly written = new Map<string, string>();
  private count = 0;

  labelFor(written?: string): string {
    const label = (written === undefined ? undefined : this.written.get(written)) ?? `b${this.count++}`;
    if (written !== undefined) this.written.set(written, label);
    return label;
  }
}
