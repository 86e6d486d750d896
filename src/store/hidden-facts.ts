// From the `hidden` lines of a stored entry to the triples that they stand for now.
import { LONGEST_RUN } from '../outline/budget';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import type { Graph, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { partsOf, shownLines, subjectAndPredicate, withoutNamespaces } from './lines';
import { agreement, mayBeSameNode, type NodePaths } from './node-paths';
import type { StoredDescription, StoredNode } from './stored-file';
import { TripleLines } from './triple-lines';

export interface HiddenTriples {
  /** The triples that the author took out. */
  triples: Set<Triple>;
  /** Nodes that were part of a hidden fact, though the subject no longer owns them. */
  nodes: Set<Term>;
  /** The hidden lines that no triple was found for. */
  orphans: string[];
  /** The triples that the entry lists and does not hide. */
  shown: Set<Triple>;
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

/** Whether a triple's value could be a stored node, edited. Any value could be one that is no node. */
function couldBe(node: StoredNode | undefined, { object }: Triple, paths: NodePaths): boolean {
  return !node || mayBeSameNode(predicatesIn(node.content), predicatesIn(paths.contentOf(object)));
}

/** The triples that have a line's value under a new predicate, or under its predicate in another node. */
function movedFrom(line: string, unknown: readonly [string, Triple][], known: ReadonlySet<string>): Triple[] {
  const old = partsOf(line);
  return unknown.flatMap(([other, triple]) => {
    const now = partsOf(other);
    const isRenamed = now.subject === old.subject && !known.has(subjectAndPredicate(other));
    return now.object === old.object && (isRenamed || now.predicate === old.predicate) ? triple : [];
  });
}

/**
 * Where it is unsure whether a triple is the hidden one, it is hidden. With `exactly`, for a subject that is probably
 * not the entry's, only the very values are.
 */
export function findHidden(
  entry: StoredDescription,
  subject: Term,
  { graph, paths }: { graph: Graph; paths: NodePaths },
  exactly = false,
): HiddenTriples {
  const triples = triplesInReach(entry, subject, graph, paths);
  const lines = new TripleLines(triples, paths, entry.nodes);
  const present = new Map(triples.map((triple) => [lines.lineOf(triple), triple]));
  const [shown, hidden] = [new Set(shownLines(entry)), new Set(entry.hidden)];
  const found: HiddenTriples = {
    triples: new Set(),
    nodes: new Set(),
    orphans: [],
    shown: new Set([...shown].flatMap((line) => present.get(line) ?? [])),
  };
  const nodeOf = (line: string): StoredNode | undefined => entry.nodes[partsOf(line).object];
  const hide = (triple: Triple, node: StoredNode | undefined): void => {
    const { object } = triple;
    found.triples.add(triple);
    if (!node?.path.length) return;
    if (object.termType === 'BlankNode' || agreement(node.content, paths.contentOf(object)).within >= 0.5)
      found.nodes.add(object);
  };

  const shownPredicates = new Set([...shown].map(subjectAndPredicate));
  const knownPredicates = new Set([...shownPredicates, ...entry.hidden.map(subjectAndPredicate)]);
  const unknown = [...present].filter(([line]) => !shown.has(line) && !hidden.has(line));
  for (const own of groupBy([...hidden], subjectAndPredicate)) {
    const key = subjectAndPredicate(own[0] ?? '');
    const siblings = exactly
      ? []
      : unknown.flatMap(([line, triple]) => (subjectAndPredicate(line) === key ? triple : []));
    const isAlone = !shownPredicates.has(key);
    for (const line of own) {
      const [triple, node] = [present.get(line), nodeOf(line)];
      let successors = triple ? [triple] : [];
      if (!triple && (isAlone || !entry.orphans.includes(line))) {
        successors = siblings.filter((sibling) => couldBe(node, sibling, paths));
        if (successors.length === 0) successors = movedFrom(line, unknown, knownPredicates);
      }
      for (const successor of successors) hide(successor, node);
      // A node's triples may have been moved up to its owner.
      for (const [other, lifted] of triple || !node ? [] : unknown)
        if (node?.content.some((part) => other === `${partsOf(line).subject} ${part}`))
          found.triples.add(lifted);
      if (successors.length === 0) found.orphans.push(line);
    }
    // A run of values is one fact. Older files list its first value only, so they know none of the others.
    const mayBeRun = isAlone && own.length === 1 && (siblings.length > 1 || !entry.wholeRuns);
    if (own.length > LONGEST_RUN || mayBeRun)
      for (const sibling of siblings)
        if (own.some((line) => couldBe(nodeOf(line), sibling, paths))) found.triples.add(sibling);
  }
  return found;
}

/** A line stands for the whole fact that its triple begins, unless the entry shows another part of that fact. */
export function withWholeFacts({ triples, shown }: HiddenTriples, { facts }: Selection): Set<Triple> {
  const isShown = (part: Triple): boolean => shown.has(part) && !triples.has(part);
  const begun = facts.filter((fact) => triples.has(fact.triples[0]) && !fact.triples.some(isShown));
  return new Set([...triples, ...begun.flatMap((fact) => fact.triples)]);
}
