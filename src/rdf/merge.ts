import { Graph } from './graph';
import { blankNode, tripleTerm, type Term } from './terms';

/** Several files' graphs as one. Each statement remembers its file, and no two files share a blank node. */
export function merge(parts: readonly { file: string; graph: Graph }[]): Graph {
  const merged = new Graph('', 'turtle', parts[0]?.graph.baseIri ?? '');
  parts.forEach(({ file, graph }, number) => {
    const mark = `f${number + 1}_`;
    const own = (term: Term): Term => {
      if (term.termType === 'Quad')
        return tripleTerm(own(term.subject), own(term.predicate), own(term.object));
      return term.termType === 'BlankNode' ? blankNode(mark + term.value) : term;
    };
    const origin = { file, graph };
    for (const declaration of graph.prefixes) merged.prefixes.push(declaration);
    for (const { start, end, whole, graphName, places } of graph.statements) {
      const triples = places.map((spans) => {
        const { subject, predicate, object } = spans.triple;
        return { terms: { subject: own(subject), predicate, object: own(object) }, spans };
      });
      merged.append({
        start,
        end,
        whole,
        origin,
        triples,
        graphName: graphName?.replace(/^_:/, `_:${mark}`),
      });
    }
  });
  return merged;
}
