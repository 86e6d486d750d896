import { Graph } from '../graph';
import { memoryGuard, withinMemory } from '../limits';
import type { TurtleSyntax } from '../syntaxes';
import { Reader, type Trail } from './reader';

/** Labels for the nodes that have none in the text. */
export class AnonymousLabels {
  /** No label in the text begins with this. */
  readonly prefix: string;
  private count = 0;

  constructor(text: string) {
    let longest = 0;
    for (const [label] of text.matchAll(/_:bn*/g)) longest = Math.max(longest, label.length - '_:'.length);
    this.prefix = `b${'n'.repeat(longest)}`;
  }

  readonly next = (): string => this.prefix + this.count++;
}

/** The text as it is, whatever other syntax it may be in. */
export function readTurtleFamily(
  syntax: TurtleSyntax,
  text: string,
  base: string,
  labels = new AnonymousLabels(text),
  trail?: Trail,
): Graph {
  return withinMemory(new Graph(text, syntax, base), (graph) =>
    new Reader(graph, { base, prefixes: new Map() }, labels.next, graph, trail).read(1, memoryGuard(text)),
  );
}

/** Whether N-Triples has a fault in a line that looks like Turtle. */
export function mayBeTurtle({ syntax, text, lines, errors }: Graph): boolean {
  const faulty = new Set(syntax === 'ntriples' ? errors.map(({ start }) => lines.lineAt(start)) : []);
  return [...faulty].some((line) =>
    /^(@?prefix|@?base)\s|[;,[]$/i.test(text.slice(lines.startOf(line), lines.startOf(line + 1)).trim()),
  );
}

/** The graph of Turtle that was taken for N-Triples, if that is what the faults come from. */
export function asTurtle(graph: Graph): Graph | undefined {
  const [error] = graph.errors;
  const turtle = mayBeTurtle(graph) && readTurtleFamily('turtle', graph.text, graph.baseIri);
  if (!error || !turtle || turtle.errors.length >= graph.errors.length) return undefined;
  turtle.errors.unshift({
    ...error,
    message: 'This is Turtle, not N-Triples, and is read as such. Name the file .ttl.',
  });
  return turtle;
}
