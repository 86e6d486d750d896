import { leftOut, type Status } from '../content/reading';
import { spanOf, type Graph, type Triple } from '../rdf/graph';
import { firstWhere } from '../rdf/sorted';
import type { Range, ResultTriple } from './result';
import type { Source } from './source';

const OMITTED: Status = { status: 'left-out', reason: 'omitted' };

/** The file that a triple is first written in. */
export function originOf(
  source: Source,
  { places: [{ statement }] }: Triple,
): { file: string; graph: Graph } {
  return statement.origin ?? source;
}

export function rangeOfTriple(source: Source, triple: Triple): Range {
  const { graph } = originOf(source, triple);
  const [predicate, object] = [spanOf(triple.places[0], 'predicate'), spanOf(triple.places[0], 'object')];
  const adjacent =
    predicate.end <= object.start && /^\s*$/.test(graph.text.slice(predicate.end, object.start));
  return graph.lines.rangeOf({ start: adjacent ? predicate.start : object.start, end: object.end });
}

/** The triples that a result lists, numbered in source order. Each is hidden, or omitted until a description accounts for it. */
export class TripleRows implements Iterable<ResultTriple> {
  private readonly triples: Triple[];
  private readonly indices: number[];
  private readonly statuses: Status[];

  constructor(
    private readonly source: Source,
    triples: readonly Triple[],
  ) {
    this.triples = triples.toSorted((a, b) => a.index - b.index);
    this.indices = this.triples.map(({ index }) => index);
    this.statuses = this.triples.map((triple) => (source.isHidden(triple) ? leftOut('hidden') : OMITTED));
  }

  /** The number for a triple's index in its graph, if it is listed. */
  numberOf(index: number): number | undefined {
    const number = firstWhere(this.indices, (other) => other >= index);
    return this.indices[number] === index ? number : undefined;
  }

  numbered(triples: readonly Triple[]): number[] {
    return triples.flatMap(({ index }) => this.numberOf(index) ?? []);
  }

  setStatus(triples: readonly Triple[], status: Status): void {
    for (const number of this.numbered(triples)) this.statuses[number] = status;
  }

  *[Symbol.iterator](): Iterator<ResultTriple> {
    const { source } = this;
    for (const [number, triple] of this.triples.entries()) {
      const origin = originOf(source, triple);
      yield {
        subject: triple.subject.key,
        predicate: triple.predicate.key,
        object: triple.object.key,
        ...(source.graph.hasNamedGraphs && triple.graphNames.some(Boolean) && { graphs: triple.graphNames }),
        line: origin.graph.lines.lineAt(spanOf(triple.places[0], 'object').start),
        ...(origin !== source && { file: origin.file }),
        range: rangeOfTriple(source, triple),
        ...(this.statuses[number] ?? OMITTED),
      };
    }
  }
}
