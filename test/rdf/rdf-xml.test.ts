import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/rdf/decode';
import { read } from '../../src/rdf/read';
import { faultsOf, ISLAND, rdfXml, shortLines } from '../support/syntaxes';
import { placedTexts } from '../support/w3c';

const graphOf = (text) => read(text, 'rdfxml', 'http://ex.org/doc');
const node = (name, body) => `  <rdf:Description rdf:about="${name}">\n    ${body}\n  </rdf:Description>`;
const valueIn = (body, doctype?) => graphOf(rdfXml(node('a', body), doctype)).triples[0]?.object.value;

describe('RDF/XML', () => {
  it('places each term', () => {
    const texts = placedTexts(graphOf(ISLAND.rdf));
    expect(texts.slice(0, 18).join(' ')).toBe(
      '&ex;sula Island Island &ex;sula rdfs:label Sula Mór &ex;sula population 12480 &ex;sula leader &ex;ann &ex;ann rdfs:label Ann Reed &ex;ann birthPlace &ex;York',
    );
  });

  it.each([
    ['<p>one <![CDATA[<two>]]><!-- no --> three</p>', 'one <two> three'],
    ['<p rdf:parseType="Literal">a &lt; <b>b</b></p>', 'a &lt; <b>b</b>'],
    ['<p rdf:resource="My file.pdf"/>', 'http://ex.org/My%20file.pdf'],
    ['<p resource="b"/>', 'http://ex.org/b'],
    ['<p>a\r\nb</p>', 'a\nb'],
  ])('reads %s whole', (body, value) => expect(valueIn(body)).toBe(value));

  it('reads a lone node without rdf:RDF, and a declaration after a blank line', () => {
    const text =
      '\n<?xml version="1.0"?><Town xmlns="http://ex.org/" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" rdf:about="Ely"/>';
    expect(shortLines(graphOf(text))).toEqual(['Ely type Town']);
  });

  it('takes the encoding from the declaration, unless the bytes are UTF-8', () => {
    const text = '<?xml version="1.0" encoding="ISO-8859-1"?><a>é</a>';
    expect([decode(Buffer.from(text, 'latin1')), decode(Buffer.from(text))]).toEqual([text, text]);
    const windows = Buffer.from('<?xml version="1.0" encoding="windows-1252"?>\x93\x80\x94', 'latin1');
    expect(decode(windows)).toMatch(/“€”$/);
  });

  it.each([
    ['<p>AT&T</p>', /^7: An ampersand must be written &amp;/],
    ['<p>a&nbsp;b</p>', /^7: The entity &nbsp; is not declared/],
    ['<x:p>1</x:p>', /^7: The prefix “x:” is not declared/],
    ['<p>1</q>', /^7: <p> is not closed: the next end tag is <\/q>/],
    ['<p>1', /^7: <p> is not closed/],
    ['<p>Hello <b>you</b></p>', /^7: <b> cannot hold text.*parseType="Literal"/],
    ['<p rdf:resource="b">text</p>', /^7: <p> holds text, but/],
    ['<p rdf:about="b"/>', /^7: <p> has rdf:about, but stands where a property belongs/],
    ['<p rdf:resource=b/>', /^7: Unquoted attribute value/],
  ])('loses only the node with %s, and names the line', (body, message) => {
    const graph = graphOf(rdfXml([node('a', '<p>1</p>'), node('b', body), node('c', '<p>3</p>')].join('\n')));
    expect(shortLines(graph)).toEqual(['a p "1"', 'c p "3"']);
    expect(faultsOf(graph)).toEqual([expect.stringMatching(message)]);
  });

  it('loses only the value that has markup in it', () => {
    const graph = graphOf(
      rdfXml(node('a', '<p>1</p><q><div>See <b>this</b><i>and <u>that</u></i></div></q><r>3</r>')),
    );
    expect([shortLines(graph), graph.errors.length]).toEqual([['a p "1"', 'a r "3"'], 1]);
  });

  it('does not take a node for a property of one that is left open', () => {
    const graph = graphOf(rdfXml(`  <Town rdf:about="a">\n${node('b', '<p>2</p>')}`));
    expect(shortLines(graph)).toEqual(['b p "2"']);
    expect(faultsOf(graph)).toEqual([expect.stringMatching(/^4: .*Close <Town> above it/)]);
  });

  it('expands entities that use one another', () => {
    expect(
      valueIn(
        '<p>&b;</p>',
        '<!DOCTYPE r [<!ENTITY b "&a;&#33;"><!-- <!ENTITY a "no"> --><!ENTITY a \'it"s\'>]>',
      ),
    ).toBe('it"s!');
  });

  it('reads no file for an entity', () => {
    const graph = graphOf(
      rdfXml(node('a', '<p>&x;</p>'), `<!DOCTYPE r [<!ENTITY x SYSTEM "file://${__filename}">]>`),
    );
    expect(graph.triples).toEqual([]);
    expect(faultsOf(graph)).toEqual([expect.stringMatching(/^4: The entity &x; stands for another file/)]);
  });

  it.each([
    [
      'nested',
      Array.from(
        { length: 12 },
        (_, i) => `<!ENTITY e${i} "${i < 11 ? `&e${i + 1};`.repeat(10) : 'ha'}">`,
      ).join(''),
      '&e0;',
    ],
    ['repeated', `<!ENTITY e "${'x'.repeat(50_000)}">`, '&e;'.repeat(50_000)],
  ])('refuses %s entities that would fill the memory', (_, entities, use) => {
    const { triples, errors } = graphOf(rdfXml(node('a', `<p>${use}</p>`), `<!DOCTYPE r [${entities}]>`));
    expect([triples, errors.map(({ code }) => code)]).toEqual([[], ['limit-exceeded']]);
  });

  it('keeps to the limit on nesting', () => {
    const deep = '<p rdf:parseType="Resource">'.repeat(20_000) + '</p>'.repeat(20_000);
    const graph = graphOf(rdfXml([node('a', deep), node('b', '<p>2</p>')].join('\n')));
    expect([shortLines(graph), graph.errors.map(({ code }) => code)]).toEqual([
      ['b p "2"'],
      ['limit-exceeded'],
    ]);
  });

  it('never throws, and places every fault in the text', () => {
    const damage = fc.constantFrom('', '<', '>', '"', '&', '</Island>', '<a>', '\n', ']]>', '<!--');
    fc.assert(
      fc.property(fc.nat(ISLAND.rdf.length), fc.nat(12), damage, (at, length, put) => {
        const text = ISLAND.rdf.slice(0, at) + put + ISLAND.rdf.slice(at + length);
        for (const { start, end } of graphOf(text).errors)
          expect(0 <= start && start <= end && end <= text.length).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});
