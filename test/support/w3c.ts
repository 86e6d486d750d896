import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Parser, Store } from 'n3';
import { spanOf } from '../../src/rdf/graph';
import { read } from '../../src/rdf/read';
import { syntaxOf } from '../../src/rdf/syntaxes';
import { iri } from '../../src/rdf/terms';
import { canonicalLines } from '../../src/store/canonical-lines';

const MF = 'http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#';

/** The tests of one of w3c/rdf-tests' manifests, with their files read. */
export function testsIn(folder) {
  const store = new Store(
    new Parser({ baseIRI: 'file:///m/' }).parse(readFileSync(join(folder, 'manifest.ttl'), 'utf8')),
  );
  const value = (subject, predicate) => store.getObjects(subject, predicate, null)[0]?.value;
  const base = value(null, `${MF}assumedTestBase`) ?? 'http://example.org/';
  const entries = store.extractLists()[value(null, `${MF}entries`)];
  const load = (address) => {
    const name = address?.slice('file:///m/'.length);
    return name && read(readFileSync(join(folder, name), 'utf8'), syntaxOf(name), base + name);
  };
  return entries.map((entry) => ({
    name: basename(value(entry, `${MF}action`)),
    type: value(entry, 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type'),
    graph: load(value(entry, `${MF}action`)),
    expected: load(value(entry, `${MF}result`)),
  }));
}

/** A dataset as lines that depend neither on its order nor on its blank nodes' labels. */
export function canonicalQuads(graph) {
  const names = new Map();
  const nameOf = (key) => {
    const termType = key.startsWith('_:') ? 'BlankNode' : 'NamedNode';
    if (!names.has(key)) names.set(key, graph.term(key) ?? { termType, key, value: key });
    return names.get(key);
  };
  const quads = graph.triples.flatMap(({ subject, predicate, object, graphNames }) =>
    graphNames.map((key) => ({
      subject: { termType: 'Quad', subject, predicate, object },
      predicate: iri('in'),
      object: nameOf(key),
    })),
  );
  return canonicalLines(quads, '');
}

/** The text at each term and each error. */
export function placedTexts(graph) {
  const places = graph.triples.flatMap((triple) => triple.places);
  const spans = places.flatMap((place) =>
    ['subject', 'predicate', 'object'].map((role) => spanOf(place, role)),
  );
  return [...spans, ...graph.errors].map(({ start, end }) => graph.text.slice(start, end));
}
