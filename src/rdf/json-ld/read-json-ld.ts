import type { Node } from 'jsonc-parser';
import type { Graph } from '../graph';
import { memoryGuard } from '../limits';
import { appendNested } from '../nested-statements';
import type { ContextLoader } from './contexts';
import { parseJson, spanOfNode, valueUnder } from './json-tree';
import { PlacedTriples } from './placed-triples';
import { runExpansion } from './sandbox';
import { TracedExpansion } from './traced-expansion';

/** The prefixes of the document's own outermost context. They let an author type `ex:Ada` for an IRI. */
function declarePrefixes(graph: Graph, root: Node): void {
  const context = valueUnder(root, '@context');
  const maps = context?.type === 'array' ? (context.children ?? []) : context ? [context] : [];
  for (const { offset, length, children: [key, value] = [] } of maps.flatMap(
    ({ children = [] }) => children,
  )) {
    const [name, iri] = [String(key?.value), String(value?.value)];
    if (/^[a-z][\w+.-]*:\S*[/#:_]$/i.test(iri) && (name === '@vocab' || !name.startsWith('@')))
      graph.prefixes.push({
        prefix: name === '@vocab' ? '' : name,
        iri,
        start: offset,
        end: offset + length,
      });
  }
}

export function readJsonLd(graph: Graph, contexts?: ContextLoader): void {
  const { text, errors, warnings } = graph;
  const guard = memoryGuard(text);
  const root = parseJson(text, errors, guard);
  if (!root) return;
  const expansion = new TracedExpansion(root, graph, guard, contexts);
  runExpansion(expansion);
  expansion.checkMemory();
  const { expanded, sources, lacksContext } = expansion;
  const isPlainJson = warnings.length > 0 && !/"(@context|[a-z][\w+.-]*:[^"]*)"\s*:/i.test(text);
  if (isPlainJson || lacksContext) warnings.length = 0;
  if (isPlainJson) {
    const message =
      'This JSON has no "@context", so its keys have no meaning as RDF. Add one, such as "https://schema.org".';
    errors.push({ code: 'syntax-error', message, ...spanOfNode(root) });
  } else if (expanded !== undefined && !lacksContext) {
    const placed = new PlacedTriples(graph, sources, guard);
    // An outermost object that has nothing but a graph stands for the default graph.
    const isWrapper = expanded !== null && Object.keys(expanded).join() === '@graph';
    placed.addGraph(isWrapper ? (expanded as { '@graph': unknown })['@graph'] : expanded, root);
    appendNested(graph, placed.triples);
    declarePrefixes(graph, root);
  }
  for (const list of [errors, warnings]) list.sort((a, b) => a.start - b.start);
}
