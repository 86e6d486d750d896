import type { Graph } from '../rdf/graph';
import { absoluteKey, relativeKey } from '../rdf/relative';
import { allLines, partsOf, withoutNamespaces } from './lines';
import { type StoredFile } from './stored-file';
import { hashOf } from './hashing';

/** The triples of a graph without their namespaces, when first asked for. A change of namespace makes a new graph. */
const looseTriples = new WeakMap<Graph, Set<string>>();

function looseLinesOf(graph: Graph): Set<string> {
  let lines = looseTriples.get(graph);
  lines ??= new Set(
    graph.triples.map(({ subject, predicate, object }) =>
      withoutNamespaces(relativeKey(`${subject.key} ${predicate.key} ${object.key}`, graph.baseIri)),
    ),
  );
  looseTriples.set(graph, lines);
  return lines;
}

/**
 * Whether most of a stored file's facts, or one of its inserted descriptions, is in a graph. A fact counts with any
 * value or under another namespace, unless `exactly` is set.
 */
export function fits(graph: Graph, { descriptions, inserted }: StoredFile, exactly = false): boolean {
  const isHere = (line: string): boolean => {
    const { subject, predicate, object } = partsOf(line);
    const [node, by] = [subject, predicate].map((key) => graph.term(absoluteKey(key, graph.baseIri)));
    const values = node && by ? graph.aboutBy(node, by.value) : [];
    const isSame = (key: string): boolean =>
      object.startsWith('_:') || relativeKey(key, graph.baseIri) === object;
    if (exactly) return values.some((triple) => isSame(triple.object.key));
    return values.length > 0 || looseLinesOf(graph).has(withoutNamespaces(line));
  };
  const all = descriptions.flatMap(allLines);
  const lines = all.filter((line) => !line.startsWith('_:'));
  if (lines.length > 0) return lines.filter(isHere).length > lines.length / 2;
  // Blank subjects are known by their values alone.
  const hasValue = (line: string): boolean => {
    const { predicate, object } = partsOf(line);
    const value = graph.term(object);
    return value !== undefined && graph.predicatesTo(value).some(({ key }) => key === predicate);
  };
  if (all.length > 0) return all.filter(hasValue).length > all.length / 2;
  return inserted.length > 0 && graph.triples.some(({ object }) => inserted.includes(hashOf(object.value)));
}
