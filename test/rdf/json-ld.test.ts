import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read } from '../../src/rdf/read';
import { faultsOf, ISLAND, shortLines } from '../support/syntaxes';
import { placedTexts } from '../support/w3c';

const graphOf = (text, contexts?) => read(text, 'jsonld', 'http://ex.org/doc', contexts);
const CONTEXT = '"@context": {"@vocab": "http://ex.org/"}';
const about = (body) => graphOf(`{${CONTEXT}, "@id": "a",\n${body}}`);

describe('JSON-LD', () => {
  it('places each term, in the order of the text', () => {
    expect(placedTexts(graphOf(ISLAND.jsonld)).join(' ')).toBe(
      'ex:sula @type Island ex:sula label Sula Mór ex:sula population 12480 ex:sula leader ex:ann ex:ann label Ann Reed ex:ann birthPlace ex:York ex:sula elevation 125',
    );
  });

  it.each([
    ['12345678901234567890123', '"12345678901234567890123"^^integer'],
    ['0.0000001', '"1.0E-7"^^double'],
    ['19.99', '"1.999E1"^^double'],
    ['0.30000000000000004', '"3.0000000000000004E-1"^^double'],
  ])('keeps every digit of %s', (number, literal) =>
    expect(shortLines(about(`"p": ${number}`))).toEqual([`a p ${literal}`]),
  );

  it.each([
    ['https://schema.org', 'name', 'http://schema.org/name'],
    ['http://schema.org/', 'name', 'http://schema.org/name'],
    ['https://schema.org/docs/jsonldcontext.json', 'name', 'http://schema.org/name'],
    ['https://w3id.org/ro/crate/1.1/context', 'input', 'https://bioschemas.org/ComputationalWorkflow#input'],
    ['https://w3id.org/ro/crate/1.2-DRAFT/context', 'conformsTo', 'http://purl.org/dc/terms/conformsTo'],
    ['https://w3id.org/ro/crate/1.12/context', 'path', 'http://schema.org/contentUrl'],
    ['https://www.w3.org/ns/activitystreams', 'name', 'https://www.w3.org/ns/activitystreams#name'],
    ['https://w3id.org/security/v1', 'publicKeyPem', 'https://w3id.org/security#publicKeyPem'],
  ])('knows the context %s', (address, term, iri) => {
    const graph = graphOf(JSON.stringify({ '@context': address, [term]: 'x' }));
    expect([graph.triples[0].predicate.value, faultsOf(graph)]).toEqual([iri, []]);
  });

  it("takes schema.org's addresses for IRIs, but keeps a name that stands in the place of one", () => {
    const graph = graphOf(
      '{"@context": "https://schema.org", "id": "a", "url": "http://ex.org/b", "license": "MIT License"}',
    );
    expect(shortLines(graph)).toEqual(['a url b', 'a license "MIT License"']);
  });

  it("reads a crate's paths as its tools write them", () => {
    const context = ['https://w3id.org/ro/crate/1.1/context', { '@base': null }];
    const graph = graphOf(
      JSON.stringify({ '@context': context, '@id': 'data', hasPart: { '@id': 'my file.csv' } }),
    );
    expect([shortLines(graph), faultsOf(graph)]).toEqual([['data hasPart my%20file.csv'], []]);
  });

  it('names each missing context at its place, and reads nothing without it', () => {
    const graph = graphOf(
      '{"@context": ["https://schema.org",\n"http://ex.org/one",\n"http://ex.org/two"], "name": "x"}',
    );
    expect(graph.triples).toEqual([]);
    expect(faultsOf(graph)).toEqual([
      expect.stringMatching(/^2: The JSON-LD context http:\/\/ex.org\/one is not at hand.*fetch-contexts/),
      expect.stringMatching(/^3: The JSON-LD context http:\/\/ex.org\/two /),
    ]);
  });

  it('lets comments and trailing commas through', () => {
    const graph = about('// a remark\n"p": [1,],');
    expect([shortLines(graph), faultsOf(graph)]).toEqual([['a p "1"^^integer'], []]);
  });

  it.each([
    ['"p": "1"\n"q": "2"', ['a p "1"', 'a q "2"'], /^3: A comma is missing/],
    ['"p":\n"q": "2"', [], /^3: /],
    ['"p": “1”', [], /^2: This is not JSON/],
    ['"p": "1", "p": "2"', ['a p "2"'], /^2: “p” is in this object twice/],
    ['"p": {"@id": "my file"}', [], /^2: “my file” is not a valid IRI.*%20/],
    [
      '"p": {"@value": 1, "@language": "en"}',
      [],
      /^2: This is not valid JSON-LD: only strings may be language-tagged/,
    ],
  ])('names the line of %s', (body, lines, message) => {
    const graph = about(body);
    expect([shortLines(graph), faultsOf(graph)]).toEqual([lines, [expect.stringMatching(message)]]);
  });

  it.each(['"p": oops', '"@type": 5'])('loses only the record with %s', (broken) => {
    const graph = graphOf(
      `{${CONTEXT}, "@graph": [\n{"@id": "a", "p": "1"},\n{"@id": "b", ${broken}},\n{"@id": "c", "p": "3"}]}`,
    );
    expect([shortLines(graph), faultsOf(graph)]).toEqual([
      ['a p "1"', 'c p "3"'],
      [expect.stringMatching(/^3: /)],
    ]);
  });

  it('reports a key that the context does not define, once', () => {
    const graph = graphOf(
      '{"@context": {"p": "http://ex.org/p"}, "p": {"colour": 1},\n"colour": 2, "$schema": "x"}',
    );
    expect(faultsOf(graph)).toEqual([expect.stringMatching(/“colour” is not defined in the context/)]);
  });

  it('refuses JSON that has no context', () => {
    const graph = graphOf('{"@type": "Person", "name": "Ann"}');
    expect([graph.triples, faultsOf(graph)]).toEqual([
      [],
      [expect.stringMatching(/^1: This JSON has no "@context"/)],
    ]);
  });

  it('keeps to the limit on nesting', () => {
    expect(
      about(`"p": ${'{"p":'.repeat(50_000)}1${'}'.repeat(50_000)}`).errors.map(({ code }) => code),
    ).toEqual(['limit-exceeded']);
  });

  it('never throws, and places every fault in the text', () => {
    const damage = fc.constantFrom(
      '',
      '{',
      '}',
      '[',
      ']',
      '"',
      ',',
      ':',
      'null',
      '"@id"',
      '"@list":',
      '"__proto__":',
    );
    fc.assert(
      fc.property(fc.nat(ISLAND.jsonld.length), fc.nat(12), damage, (at, length, put) => {
        const text = ISLAND.jsonld.slice(0, at) + put + ISLAND.jsonld.slice(at + length);
        for (const { start, end } of graphOf(text).errors)
          expect(0 <= start && start <= end && end <= text.length).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});
