import type { Graph } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { RDF, WIKIBASE } from '../../rdf/vocabulary';
import { isUnknown, mainValueOf, rankOf } from './terms';

/** `wdt:P1` for `p:P1`. */
function directIri(statementIri: string): string {
  return statementIri.replace(/P\d+$/, 'direct/$&');
}

/**
 * Of the statements that an item has for one property, those that give way to others. An extract without ranks may
 * still show which are the best, by their type or by the direct claims, which only the best statements have.
 */
export function outrankedAmong(subject: Term, predicate: Term, graph: Graph): Set<Term> {
  const statements = graph.aboutBy(subject, predicate.value).map(({ object }) => object);
  const direct = new Set(graph.aboutBy(subject, directIri(predicate.value)).map(({ object }) => object));
  const isDirect = (statement: Term): boolean => {
    const value = mainValueOf(statement, graph);
    return value !== undefined && (direct.has(value) || (isUnknown(value) && [...direct].some(isUnknown)));
  };
  const signs = [
    (statement: Term) => rankOf(statement, graph) === 'PreferredRank',
    (statement: Term) =>
      graph.aboutBy(statement, `${RDF}type`).some(({ object }) => object.value === `${WIKIBASE}BestRank`),
    ...(statements.every((statement) => !rankOf(statement, graph)) ? [isDirect] : []),
  ];
  const isBest = signs.find((sign) => statements.some(sign));
  return new Set(isBest ? statements.filter((statement) => !isBest(statement)) : []);
}
