import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { dataPath } from '../../bench/data-folder';
import { lacksData } from '../support/requirements';
import { canonicalQuads, placedTexts, testsIn } from '../support/w3c';

const MANIFESTS = [
  'rdf11/rdf-turtle',
  'rdf11/rdf-n-triples',
  'rdf12/rdf-turtle/eval',
  'rdf12/rdf-turtle/syntax',
  'rdf12/rdf-n-triples/c14n',
  'rdf12/rdf-n-triples/syntax',
];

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
    for (const { name, graph, expected } of tests.filter((test) => test.expected)) {
      expect(canonicalQuads(graph), name).toEqual(canonicalQuads(expected));
    }
  });

  it('writes terms in canonical N-Triples', () => {
    for (const { name, graph, expected } of tests.filter(({ type }) => /C14N/.test(type))) {
      expect(linesOf(graph).join(''), name).toBe(expected.text);
    }
  });

  it('places every term and every error inside the text', () => {
    for (const { name, graph } of tests)
      for (const text of placedTexts(graph)) expect(text.trim(), name).not.toBe('');
  });
});
