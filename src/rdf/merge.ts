import { Graph } from './graph';
import { blankNode, tripleTerm, type Term } from './terms';

/** Several files' graphs as one. Each statement remembers its file, and no two files share a blank node. */
export function merge(parts: readonly { file: string; graph: Graph }[]): Graph {
  const merged = new Graph('', 'turtle', parts[0]?.graph.baseIri ?? '');
  parts.forEach(({ file, graph }, number) => {
    const own = (term: Term): Term => {
      if (term.termType === 'Quad')
        return merged.intern(tripleTerm(own(term.subject), own(term.predicate), own(term.object)));
      return merged.intern(term.termType === 'BlankNode' ? blankNode(`f${number + 1}_${term.value}`) : term);
    };
    merged.prefixes.push(...graph.prefixes);
    for (const statement of graph.statements) {
      const copy = { ...statement, subject: own(statement.subject), places: [], origin: { file, graph } };
      for (const { triple, subject, predicate, object } of statement.places) {
        merged.add(tripleTerm(own(triple.subject), own(triple.predicate), own(triple.object)), copy, {
          subject,
          predicate,
          object,
        });
      }
      merged.statements.push(copy);
    }
  });
  return merged;
}
