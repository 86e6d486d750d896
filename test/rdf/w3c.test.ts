import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Parser, Store } from 'n3';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { dataPath } from '../../bench/data-folder';
import { spanOf } from '../../src/rdf/graph';
import { read, syntaxOf } from '../../src/rdf/read';
import { lacksData } from '../support/requirements';

const MF = 'http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#';
const MANIFESTS = [
  'rdf11/rdf-turtle',
  'rdf11/rdf-n-triples',
  'rdf12/rdf-turtle/eval',
  'rdf12/rdf-turtle/syntax',
  'rdf12/rdf-n-triples/c14n',
  'rdf12/rdf-n-triples/syntax',
];

function testsIn(folder) {
  const store = new Store(
    new Parser({ baseIRI: 'file:///m/' }).parse(readFileSync(join(folder, 'manifest.ttl'), 'utf8')),
  );
  const value = (subject, predicate) => store.getObjects(subject, predicate, null)[0]?.value;
  const base = value(null, `${MF}assumedTestBase`) ?? 'http://example.org/';
  const entries = store.extractLists()[value(null, `${MF}entries`)];
  const load = (name) =>
    name && read(readFileSync(join(folder, basename(name)), 'utf8'), syntaxOf(name), base + basename(name));
  return entries.map((entry) => ({
    name: basename(value(entry, `${MF}action`)),
    type: value(entry, 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type'),
    graph: load(value(entry, `${MF}action`)),
    expected: load(value(entry, `${MF}result`)),
  }));
}

const linesOf = (graph) =>
  graph.triples.map((t) => `${t.subject.key} ${t.predicate.key} ${t.object.key} .\n`);

describe.skipIf(lacksData('rdf-syntax', 'the W3C suites'))('the W3C suites', () => {
  let folder, tests;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'w3c-'));
    for (const archive of ['rdf11-turtle', 'rdf11-n-triples', 'rdf12-turtle', 'rdf12-n-triples']) {
      execFileSync('tar', ['xzf', dataPath(`rdf-syntax/${archive}.tar.gz`), '-C', folder]);
    }
    tests = MANIFESTS.flatMap((manifest) => testsIn(join(folder, manifest)));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('accepts and rejects all 556 as their manifests say', () => {
    expect(tests).toHaveLength(556);
    const wrong = tests.filter(({ type, graph }) => /Negative/.test(type) !== graph.errors.length > 0);
    expect(wrong.map(({ name }) => name)).toEqual([]);
  });

  it('reads the expected triples, blank node labels aside', () => {
    const unlabelled = (graph) =>
      linesOf(graph)
        .map((line) => line.replace(/_:\S+/g, '_:'))
        .sort();
    for (const { name, graph, expected } of tests.filter((test) => test.expected)) {
      expect(unlabelled(graph), name).toEqual(unlabelled(expected));
    }
  });

  it('writes terms in canonical N-Triples', () => {
    for (const { name, graph, expected } of tests.filter(({ type }) => /C14N/.test(type))) {
      expect(linesOf(graph).join(''), name).toBe(expected.text);
    }
  });

  it('places every term and every error inside the text', () => {
    for (const { name, graph } of tests) {
      const places = graph.triples.flatMap((triple) => triple.places);
      const spans = places.flatMap((place) =>
        ['subject', 'predicate', 'object'].map((role) => spanOf(place, role)),
      );
      for (const { start, end } of [...spans, ...graph.errors]) {
        expect(graph.text.slice(start, end).trim(), name).not.toBe('');
      }
    }
  });
});
