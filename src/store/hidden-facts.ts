// From the `hidden` lines of a stored entry to the triples that they stand for now.
import { LONGEST_RUN } from '../content/budget';
import type { Content } from '../content/content';
import { groupBy } from '../content/selection';
import type { Graph, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { partsOf, shownLines, subjectAndPredicate, withoutNamespaces } from './lines';
import { agreement, mayBeSameNode, type NodePaths } from './node-paths';
import type { StoredDescription, StoredNode } from './stored-file';
import { TripleLines } from './triple-lines';

export interface HiddenFacts {
  /** The triples that the author took out. */
  triples: Set<Triple>;
  /** Nodes that were part of a hidden fact, though the subject no longer owns them. */
  nodes: Set<Term>;
  /** The hidden lines that no triple was found for. */
  orphans: string[];
}

function predicatesIn(content: readonly string[]): string[] {
  return [...new Set(content.map((line) => withoutNamespaces(line.replace(/ .*/s, ''))))];
}

/** A subject's own triples, and those of the nodes in its entry that have left it or that it now shares. */
function triplesInReach(entry: StoredDescription, subject: Term, graph: Graph, paths: NodePaths): Triple[] {
  const named = entry.hidden.flatMap((line) => paths.termOf(partsOf(line).subject) ?? []);
  const nodes = new Set([subject, ...named]);
  const hasNodes = Object.keys(entry.nodes).length > 0;
  for (const node of nodes)
    for (const triple of graph.about(node)) {
      const { object } = triple;
      if ((hasNodes && object.termType === 'BlankNode') || paths.ownership.link(object) === triple)
        nodes.add(object);
    }
  return [...nodes].flatMap((node) => graph.about(node));
}

/**
 * Where it is unsure whether a triple is the hidden one, it is hidden. With `exactly`, for a subject that is probably
 * not the entry's, only the very values are.
 */
export function hiddenFactsOf(
  entry: StoredDescription,
  subject: Term,
  { graph, content, paths }: { graph: Graph; content: Content; paths: NodePaths },
  exactly = false,
): HiddenFacts {
  const triples = triplesInReach(entry, subject, graph, paths);
  const lines = new TripleLines(triples, paths, entry.nodes);
  const present = new Map(triples.map((triple) => [lines.lineOf(triple), triple]));
  const [shown, hidden] = [new Set(shownLines(entry)), new Set(entry.hidden)];
  const found: HiddenFacts = { triples: new Set(), nodes: new Set(), orphans: [] };
  const nodeOf = (line: string): StoredNode | undefined => entry.nodes[partsOf(line).object];
  const hide = (triple: Triple, line: string): void => {
    found.triples.add(triple);
    const node = nodeOf(line);
    const isPart =
      node?.path.length &&
      (triple.object.termType === 'BlankNode' ||
        agreement(node.content, paths.contentOf(triple.object)).within >= 0.5);
    if (isPart) found.nodes.add(triple.object);
  };

  const shownPredicates = new Set([...shown].map(subjectAndPredicate));
  const knownPredicates = new Set([...shownPredicates, ...entry.hidden.map(subjectAndPredicate)]);
  const unknown = exactly ? [] : [...present].filter(([line]) => !shown.has(line) && !hidden.has(line));
  for (const own of groupBy([...hidden], subjectAndPredicate)) {
    const key = subjectAndPredicate(own[0] ?? '');
    const siblings = unknown.flatMap(([line, triple]) => (subjectAndPredicate(line) === key ? triple : []));
    const isAlone = !shownPredicates.has(key);
    // A run of values is one fact. Older files list its first value only, so they know none of the others.
    const isRun = own.length > LONGEST_RUN || (isAlone && own.length === 1 && siblings.length > 1);
    for (const line of own) {
      const triple = present.get(line);
      const mayHaveChanged = !triple && (isAlone || !entry.orphans.includes(line));
      const successors = triple ? [triple] : mayHaveChanged ? successorsOf(line, siblings) : [];
      for (const successor of successors) hide(successor, line);
      if (successors.length === 0) found.orphans.push(line);
    }
    const isLike = (triple: Triple): boolean => own.some((line) => couldBe(line, triple));
    if (isRun) for (const triple of siblings.filter(isLike)) found.triples.add(triple);
  }

  function couldBe(line: string, { object }: Triple): boolean {
    const node = nodeOf(line);
    return !node || mayBeSameNode(predicatesIn(node.content), predicatesIn(paths.contentOf(object)));
  }

  /** The new values of a line's predicate; without any, its value under a new predicate. */
  function successorsOf(line: string, siblings: readonly Triple[]): Triple[] {
    const changed = siblings.filter((triple) => couldBe(line, triple));
    if (changed.length > 0) return changed;
    const old = partsOf(line);
    return unknown.flatMap(([other, triple]) => {
      const now = partsOf(other);
      const isMoved = now.subject === old.subject && !knownPredicates.has(subjectAndPredicate(other));
      return now.object === old.object && (isMoved || now.predicate === old.predicate) ? triple : [];
    });
  }

  // A line stands for the whole fact that its triple begins.
  if (found.triples.size > 0 && !exactly)
    for (const { triples: parts } of content.select(subject, new Set(found.triples)).facts) {
      const isShown = (part: Triple): boolean => !found.triples.has(part) && shown.has(lines.lineOf(part));
      if (found.triples.has(parts[0]) && !parts.some(isShown))
        for (const part of parts) found.triples.add(part);
    }
  return found;
}
