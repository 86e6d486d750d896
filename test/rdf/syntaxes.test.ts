import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read } from '../../src/rdf/read';
import { syntaxOf } from '../../src/rdf/syntaxes';
import { LiveGraph } from '../../src/rdf/turtle/live-graph';
import { faultsOf, ISLAND, shortLines } from '../support/syntaxes';

const graphOf = (name, text) => read(text, syntaxOf(name, text), 'http://ex.org/doc');
const inGraphs = (graph) =>
  shortLines(graph).map((line, i) =>
    `${line} ${graph.triples[i].graphNames.join().replace(/<.*?(\w+)>/g, '$1')}`.trim(),
  );

describe("a file's syntax", () => {
  it.each([
    ['a.TRIG', 'trig', 'trig'],
    ['a.owl', 'rdf', 'rdfxml'],
    ['a.owl', 'ttl', 'turtle'],
    ['a.owl', 'nt', 'turtle'],
    ['a.rdf', 'jsonld', 'jsonld'],
    ['ro-crate-metadata.json', 'jsonld', 'jsonld'],
    ['a.data', 'rdf', 'turtle'],
  ])('of %s with %s in it is %s', (name, content, syntax) =>
    expect(syntaxOf(name, ISLAND[content])).toBe(syntax),
  );

  it.each([
    [
      'a.owl',
      '<?xml version="1.0"?>\n<!-- x -->\n<Ontology xmlns="http://www.w3.org/2002/07/owl#" ontologyIRI="x"/>',
      /This is OWL\/XML/,
    ],
    ['a.owl', '# made by hand\nPrefix(:=<http://ex.org/>)\nOntology()', /functional syntax/],
    ['a.owl', 'Prefix: : <http://ex.org/>\nOntology: <x>', /Manchester syntax/],
    ['a.jsonld', '<!DOCTYPE html><html>', /an HTML page, not RDF/],
    ['a.xml', '<project name="x"/>', /not RDF\/XML: its root is <project>/],
    ['a.ttl', ISLAND.rdf, /XML .*--syntax rdfxml/],
    ['a.ttl', ISLAND.jsonld, /JSON .*Name the file .jsonld/],
    ['a.ttl', ISLAND.trig, /name the file .trig/],
    ['a.nt', ISLAND.nq, /name the file .nq/],
  ])('is named where %s is in another (%#)', (name, text, message) =>
    expect(faultsOf(graphOf(name, text))[0]).toMatch(message),
  );
});

describe('TriG', () => {
  it.each([
    ['<g> { <a> <p> <b> . <c> <p> . <d> <p> <e> }', ['a p b g', 'd p e g'], /^1: “<p>” has no value/],
    [
      '<g> { <a> <p> <b> .\n<h> { <c> <p> <d> }',
      ['a p b g', 'c p d h'],
      /^2: The graph before this one is not closed/,
    ],
    ['<g> { <a> <p> <b> .\n<c> <p> <d> .', ['a p b g', 'c p d g'], /^2: The last graph is not closed/],
    ['<a> <p> <b> . }', ['a p b'], /^1: This brace closes no graph/],
  ])('goes on after the fault in %s', (text, lines, message) => {
    const graph = graphOf('a.trig', text);
    expect([inGraphs(graph), faultsOf(graph)]).toEqual([lines, [expect.stringMatching(message)]]);
  });

  it.each(['trig', 'nq'])('equals a fresh reading after any edits of a .%s file', (ending) => {
    const start = ISLAND[ending] + ISLAND[ending].replace(/survey/g, 'census').replace('12480', '9');
    const edit = fc.tuple(
      fc.nat(start.length),
      fc.nat(6),
      fc.constantFrom('', '{', '}', '\n', ' .\n', 'x', '\n:g {\n'),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
        const live = new LiveGraph(start, syntaxOf(`a.${ending}`) as 'trig', 'http://ex.org/doc');
        let text = start;
        for (const [at, length, put] of edits)
          live.update((text = text.slice(0, at) + put + text.slice(at + length)));
        const stateOf = (graph) => [
          inGraphs(graph).map((line) => line.replace(/_:\w+/g, '_')),
          faultsOf(graph),
        ];
        expect(stateOf(live.graph)).toEqual(stateOf(graphOf(`a.${ending}`, text)));
      }),
      { numRuns: 500 },
    );
  });
});
