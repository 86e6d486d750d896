import { differences } from './differences';
import type { Graph, PrefixDeclaration, ReadError } from '../graph';
import type { Span } from '../lines';
import { read } from '../read';
import { formatProblem, type TurtleSyntax } from '../syntaxes';
import { AnonymousLabels, asTurtle, mayBeTurtle, readTurtleFamily } from './read-turtle';
import { Reader, type Declared, type Trail } from './reader';
import { firstWhere, replaceOffsets, replaceRange } from '../sorted';
import type { ReadStatement, Statement } from '../statement';
import type { Scope } from './statement-parser';

/** Past this many characters, reading most of a text again is slower in place than anew. */
const LONG = 100_000;

function rangeIn(items: readonly { start: number }[], { start, end }: Span): [number, number] {
  return [firstWhere(items, (item) => item.start >= start), firstWhere(items, (item) => item.start >= end)];
}

function replaceIn<T extends { start: number; end?: number }>(
  items: T[],
  old: Span,
  fresh: readonly T[],
  shift: number,
): void {
  const [from, to] = rangeIn(items, old);
  for (const later of items.slice(to)) {
    later.start += shift;
    if (later.end !== undefined) later.end += shift;
  }
  replaceRange(items, from, to, fresh);
}

function declareTheSame(a: readonly (Declared | PrefixDeclaration)[], b: typeof a): boolean {
  const placeless = (some: typeof a): string =>
    JSON.stringify(some.map((one) => ({ ...one, start: 0, end: 0 })));
  return placeless(a) === placeless(b);
}

/** What is kept of a reading, so that a part of it can be repeated. */
interface Marks extends Pick<Trail, 'declared' | 'openEnds'> {
  /** The offsets of the lines with which a reading can begin. */
  freshLines: number[];
  labels: AnonymousLabels;
}

/**
 * The graph of a text that is being edited. It equals a fresh reading but for the labels of anonymous nodes, which
 * are not numbered again.
 */
export class LiveGraph {
  /** Is changed in place, or replaced where the whole text had to be read. */
  graph: Graph;
  /** How many characters the last change made it read. */
  lastRead = 0;
  /** Absent where the text was refused, or is not in the syntax that it should be. */
  private marks: Marks | undefined;

  constructor(
    text: string,
    readonly syntax: TurtleSyntax,
    private readonly baseIri: string,
  ) {
    this.graph = this.readAll(text);
  }

  update(text: string): void {
    const { graph, marks } = this;
    const before = graph.text;
    const changes = differences(before, text);
    if (changes.length === 0) return;
    this.lastRead = 0;
    // From the first to the last, so that what precedes a change is the new text and what follows it the old.
    const isDone =
      marks &&
      !formatProblem(text, this.syntax) &&
      changes.every(({ old, now }, i) =>
        this.readChanged(
          i === changes.length - 1 ? text : text.slice(0, now.end) + before.slice(old.end),
          { start: now.start, end: now.start + old.end - old.start },
          marks,
        ),
      );
    if (!isDone || mayBeTurtle(graph)) this.graph = this.readAll(text);
  }

  private readAll(text: string): Graph {
    this.lastRead = text.length;
    this.marks = undefined;
    if (formatProblem(text, this.syntax)) return read(text, this.syntax, this.baseIri);
    const marks: Marks = { declared: [], openEnds: [], freshLines: [], labels: new AnonymousLabels(text) };
    const graph = readTurtleFamily(this.syntax, text, this.baseIri, marks.labels, {
      ...marks,
      atFreshLine: (start) => {
        marks.freshLines.push(start);
        return false;
      },
      keep: (part) => part,
    });
    const turtle = asTurtle(graph);
    if (!turtle && graph.text === text) this.marks = marks;
    return turtle ?? graph;
  }

  /** Gives false, and leaves the graph unfit for use, where the change bears on the whole text. */
  private readChanged(text: string, changed: Span, marks: Marks): boolean {
    const { graph } = this;
    const { freshLines, openEnds, declared, labels } = marks;
    const shift = text.length - graph.text.length;
    const touched = Math.min(changed.start, openEnds[0] ?? Infinity);
    const first = firstWhere(freshLines, (start) => start >= touched) - 1;
    const old = { start: freshLines[first] ?? 0, end: Infinity };
    const written = text.slice(old.start, changed.end + shift + `_:${labels.prefix}`.length);
    if (written.length > Math.max(LONG, text.length / 2) || written.includes(`_:${labels.prefix}`))
      return false;

    graph.text = text;
    graph.lines.edit(text, changed);
    const statements: ReadStatement[] = [];
    const found = {
      append: (statement: ReadStatement) => void statements.push(statement),
      errors: [] as ReadError[],
      prefixes: [] as PrefixDeclaration[],
    };
    const freshNow: number[] = [];
    const trail: Trail = {
      declared: [],
      openEnds: [],
      atFreshLine: (start) => {
        const before = start - shift;
        const isAsBefore =
          before >= changed.end && freshLines[firstWhere(freshLines, (one) => one >= before)] === before;
        if (isAsBefore) old.end = before;
        else freshNow.push(start);
        return isAsBefore;
      },
      // A part of a string keeps the whole alive, and each edit makes another whole.
      keep: (part) => structuredClone(part),
    };
    const surelyOld = rangeIn(graph.statements, { start: old.start, end: changed.end });
    const spare = anonymousLabelsIn(graph.statements.slice(...surelyOld), labels.prefix).reverse();
    const reader = new Reader(
      graph,
      this.scopeAt(old.start, declared),
      () => spare.pop() ?? labels.next(),
      found,
      trail,
    );
    reader.read(graph.lines.lineAt(old.start));
    const isSameScope =
      declareTheSame(declared.slice(...rangeIn(declared, old)), trail.declared) &&
      declareTheSame(graph.prefixes.slice(...rangeIn(graph.prefixes, old)), found.prefixes);
    if (!isSameScope) return false;

    this.lastRead += Math.min(old.end + shift, text.length) - old.start;
    for (const [offsets, fresh] of [
      [freshLines, freshNow],
      [openEnds, trail.openEnds],
    ] as const) {
      const [from, to] = [old.start, old.end].map((bound) => firstWhere(offsets, (one) => one >= bound)) as [
        number,
        number,
      ];
      replaceOffsets(offsets, from, to, fresh, shift);
    }
    replaceIn(declared, old, trail.declared, shift);
    replaceIn(graph.prefixes, old, found.prefixes, shift);
    replaceIn(graph.errors, old, found.errors, shift);
    graph.replace(...rangeIn(graph.statements, old), statements, shift);
    return true;
  }

  private scopeAt(offset: number, declared: readonly Declared[]): Scope {
    const scope: Scope = { base: this.baseIri, prefixes: new Map() };
    for (const { start, change } of declared) {
      if (start >= offset) break;
      if ('prefix' in change) scope.prefixes.set(change.prefix, change.iri);
      else Object.assign(scope, change);
    }
    return scope;
  }
}

/** In the order in which they were given out. Using them again keeps a node the same through an edit beside it. */
function anonymousLabelsIn(statements: readonly Statement[], prefix: string): string[] {
  const labels = new Set<string>();
  for (const { places } of statements)
    for (const { triple } of places)
      for (const { termType, value } of [triple.subject, triple.object])
        if (termType === 'BlankNode' && value.startsWith(prefix)) labels.add(value);
  return [...labels].sort((a, b) => Number(a.slice(prefix.length)) - Number(b.slice(prefix.length)));
}
