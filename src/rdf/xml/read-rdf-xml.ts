import type { Graph } from '../graph';
import { memoryGuard, OutOfMemory } from '../limits';
import { appendNested, BlankLabels } from '../nested-statements';
import { RDF } from '../vocabulary';
import type { Element } from './element';
import { errorFrom } from './faults';
import { PlacingParser, type Reading } from './placing-parser';

/** Each fault makes a new parser read the DOCTYPE and the root's start tag again. */
const MOST_FAULTS = 50;

/** A line that opens an element which names its node. Nothing else is safe to go on at, since it may be a property. */
const NODE_LINE =
  /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|^([ \t]*)<(?:[^\s<>/]+\s[^<>]*?\babout|(?:[\w.-]+:)?\p{Lu}[^\s<>]*\s[^<>]*?:ID)\s*=/gmu;

/** Where to go on after a fault in a child of the root: at the next node that is indented no deeper than that child. */
function resumeAfter({ text, lines }: Graph, start: number): number | undefined {
  const indent = /^[ \t]*/.exec(text.slice(lines.startOf(lines.lineAt(start)), start))?.[0].length ?? 0;
  NODE_LINE.lastIndex = start + 1;
  for (let match; (match = NODE_LINE.exec(text));)
    if ((match[1]?.length ?? Infinity) <= indent) return match.index;
  return undefined;
}

function declarePrefixes(graph: Graph, root: Element): void {
  for (const [prefix, iri] of Object.entries(root.tag.ns))
    graph.prefixes.push({ prefix, iri, start: root.start, end: root.end });
}

/** A fault costs the triples of the root's child that it is in, since a missing tag changes what all the others mean. */
export function readRdfXml(graph: Graph): void {
  const { text, errors } = graph;
  const reading: Reading = {
    text,
    base: graph.baseIri,
    labels: new BlankLabels(),
    guard: memoryGuard(text),
    triples: [],
    errors,
  };
  // XML allows nothing before its declaration, but a pasted text often has a blank line there.
  const first = text.search(/\S/);
  let root: Element | undefined;
  for (let start: number | undefined = first; start !== undefined && start >= 0;) {
    const parser = new PlacingParser(reading);
    try {
      if (root) parser.feed({ start: first, end: root.end });
      parser.feed({ start, end: text.length });
      parser.finish();
      start = undefined;
    } catch (thrown) {
      if (thrown instanceof OutOfMemory) throw thrown;
      const error = errorFrom(
        thrown as Error,
        text,
        parser.offset,
        Math.max(parser.lastTagEnd, root ? (start ?? 0) : 0),
        parser.entities,
      );
      const hasChildren = parser.root?.iri === `${RDF}RDF`;
      const broken = parser.elements[hasChildren ? 1 : 0];
      if (broken) reading.triples.length = broken.triplesBefore;
      start = hasChildren
        ? resumeAfter(graph, Math.max(broken?.start ?? error.start, start ?? 0))
        : undefined;
      if (start !== undefined && errors.length + 1 >= MOST_FAULTS) {
        error.message += ' After so many faults, the rest of the file is not read.';
        start = undefined;
      }
      errors.push(error);
    }
    root ??= parser.root;
  }
  if (root) declarePrefixes(graph, root);
  appendNested(graph, reading.triples);
}
