// The suites of TriG, N-Quads, RDF/XML and JSON-LD, from checkouts of w3c/rdf-tests and w3c/json-ld-api.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dataPath } from '../../bench/data-folder';
import { read } from '../../src/rdf/read';
import { lacksData } from '../support/requirements';
import { canonicalQuads, placedTexts, testsIn } from '../support/w3c';

function fails({ type, graph, expected }) {
  if (/Negative/.test(type) !== graph.errors.length > 0) return true;
  return Boolean(expected) && canonicalQuads(graph).join('\n') !== canonicalQuads(expected).join('\n');
}

function check(tests, count, knownFailures) {
  expect({ count: tests.length, failures: tests.filter(fails).map(({ name }) => name) }).toEqual({
    count,
    failures: knownFailures,
  });
  for (const { name, graph } of tests) expect(placedTexts(graph), name).not.toContain('');
}

describe.skipIf(lacksData('rdf-tests', 'the W3C suites of TriG, N-Quads and RDF/XML'))(
  'w3c/rdf-tests',
  () => {
    it.each([
      ['rdf11/rdf-trig', 356],
      ['rdf12/rdf-trig/eval', 25],
      ['rdf12/rdf-trig/syntax', 35],
      ['rdf11/rdf-n-quads', 87],
      ['rdf12/rdf-n-quads/c14n', 41],
      ['rdf12/rdf-n-quads/syntax', 27],
      ['rdf11/rdf-xml', 166],
      ['rdf12/rdf-xml/eval', 31],
    ])('%s', (folder, count) => check(testsIn(dataPath(`rdf-tests/rdf/${folder}`)), count, []));
  },
);

describe.skipIf(lacksData('json-ld-api', 'the W3C suite of JSON-LD'))('w3c/json-ld-api', () => {
  it('toRdf', () => {
    const textOf = (name) => {
      const path = join(dataPath('json-ld-api/tests'), name);
      return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
    };
    const { baseIri, sequence } = JSON.parse(textOf('toRdf-manifest.jsonld'));
    // The others are for JSON-LD 1.0, or for options of a processor that a file cannot set.
    const applies = ({ option = {} }) =>
      option.specVersion !== 'json-ld-1.0' &&
      option.processingMode !== 'json-ld-1.0' &&
      !option.produceGeneralizedRdf &&
      !option.rdfDirection &&
      !option.expandContext;
    const contexts = (address) =>
      address.startsWith(baseIri) ? textOf(address.slice(baseIri.length)) : undefined;
    const tests = sequence.filter(applies).map((test) => ({
      name: test['@id'].slice(1),
      type: test['@type'].join(),
      graph: read(textOf(test.input), 'jsonld', test.option?.base ?? baseIri + test.input, contexts),
      expected: test.expect && read(textOf(test.expect), 'nquads', baseIri),
    }));
    // jsonld.js fails these by itself too.
    check(tests, 443, ['tc037', 'tc038', 'te111', 'te112', 'ter54', 'ter56']);
  });
});
