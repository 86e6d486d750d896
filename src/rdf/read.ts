import { Graph } from './graph';
import type { ContextLoader } from './json-ld/contexts';
import { readJsonLd } from './json-ld/read-json-ld';
import { withinMemory } from './limits';
import { formatProblem, isTurtleFamily, type Syntax } from './syntaxes';
import { asTurtle, readTurtleFamily } from './turtle/read-turtle';
import { readRdfXml } from './xml/read-rdf-xml';

/** Never throws: what could not be read is in the graph's `errors`. */
export function read(text: string, syntax: Syntax, baseIri: string, contexts?: ContextLoader): Graph {
  const message = formatProblem(text, syntax);
  if (message) {
    const refused = new Graph(text, syntax, baseIri);
    refused.errors.push({ code: 'syntax-error', message, start: 0, end: text.search(/\S\s|$/) + 1 });
    return refused;
  }
  if (isTurtleFamily(syntax)) {
    const graph = readTurtleFamily(syntax, text, baseIri);
    return asTurtle(graph) ?? graph;
  }
  return withinMemory(new Graph(text, syntax, baseIri), (graph) =>
    syntax === 'rdfxml' ? readRdfXml(graph) : readJsonLd(graph, contexts),
  );
}
