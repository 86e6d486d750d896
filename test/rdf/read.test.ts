import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/rdf/decode';
import { spanOf } from '../../src/rdf/graph';
import { read } from '../../src/rdf/read';
import { runs } from '../support/properties';

const PREFIX = '@prefix : <http://ex.org/> .\n';
const turtle = (body) => read(PREFIX + body, 'turtle', 'file:///data/a.ttl');
const short = (term) => term.key.replace(/<http:\/\/ex.org\/(\w*)>/g, '$1');
const triples = (graph) => graph.triples.map((t) => [t.subject, t.predicate, t.object].map(short).join(' '));
const cut = (graph, { start, end }) => graph.text.slice(start, end);
const written = (graph) =>
  graph.triples.map(({ places }) =>
    ['subject', 'predicate', 'object'].map((role) => cut(graph, spanOf(places[0], role))),
  );
const errors = (graph) => graph.errors.map((error) => [cut(graph, error), error.message]);

describe('source ranges', () => {
  it('cover each term as it is written', () => {
    expect(
      written(turtle(':s a :C ;\r\n  :p "x"@en--ltr, """two\nlines"""^^:t, 4.5, "😀" , true .')),
    ).toEqual([
      [':s', 'a', ':C'],
      [':s', ':p', '"x"@en--ltr'],
      [':s', ':p', '"""two\nlines"""^^:t'],
      [':s', ':p', '4.5'],
      [':s', ':p', '"😀"'],
      [':s', ':p', 'true'],
    ]);
  });

  it('tell a nested `a` from the outer one', () => {
    const graph = turtle(':s a [ a :D ], :C .');
    expect(graph.triples.map(({ places }) => spanOf(places[0], 'predicate').start - PREFIX.length)).toEqual([
      3, 7, 3,
    ]);
  });

  it('tell neighbouring list items apart', () => {
    const items = turtle(':s :p ("1" 1 "b") .').triples.filter((t) => t.predicate.value.endsWith('first'));
    expect(items.map(({ places }) => spanOf(places[0], 'object').start - PREFIX.length)).toEqual([7, 11, 13]);
  });

  it('keep every place of a repeated triple', () => {
    expect(turtle(':s :p :o .\n:s :p :o .').triples.map((t) => t.places.length)).toEqual([2]);
  });

  it('hold after a byte order mark and after an error', () => {
    expect(written(read(`\ufeff${PREFIX}:a :b what .\n:s :p :o .`, 'turtle', 'file:///a'))).toEqual([
      [':s', ':p', ':o'],
    ]);
  });
});

describe('recovery', () => {
  it.each([
    ['an undeclared prefix', ':a :b x:c .', 'x:c', /prefix “x:” is not declared/, []],
    ['a missing full stop', ':a :b :c', ':c', /full stop is missing/, ['a b c']],
    ['a semicolon for a full stop', ':a :b :c ;\n', ';', /full stop is missing/, ['a b c']],
    ['a missing semicolon', ':a :b :c\n  :d :e .', ':d', /Expected “,”, “;”/, ['a b c', 'a d e']],
    ['a missing object', ':a :b :c ; :d\n', ':d', /not finished/, ['a b c']],
    ['an open string', ':a :b :c ; :d "oops .', '"oops .', /not closed/, ['a b c']],
    ['an open long string', ':a :b """oops .', '"""oops .', /never closed/, []],
    ['a space in an IRI', ':a :b <x y> .', '<x y> .', /percent-encoded/, []],
    ['an open bracket', ':a :b [ :c :d ; :e :f .', '.', /closing bracket/, []],
    ['an open bracket after a semicolon', ':a :b [ :c :d ; .', '.', /closing bracket/, []],
    ['a no-break space', ':a :b\u00a0:c .', '\u00a0:c .', /invisible character here, U\+00A0/, []],
    ['a prefix for no IRI', '@prefix a: <.http://a> .', '<.http://a>', /not an absolute IRI/, []],
    ['a BASE without its IRI', 'BASE', 'BASE', /not finished/, []],
    ['a PREFIX without its name', 'PREFIX', 'PREFIX', /not finished/, []],
    ['a bare word', ':a :b oops ;\n  :c :d .', 'oops ;', /“oops” is not an IRI/, ['a c d']],
    [
      'a line without its value',
      ':a :b :c ;\n  :h \n  :d :e ;\n  :f :g .',
      ':h',
      /“:h” has no value/,
      ['a b c', 'a d e', 'a f g'],
    ],
    [
      'the same with its semicolon',
      ':a :b :c ;\n  :h ;\n  :d :e .',
      ':h',
      /has no value/,
      ['a b c', 'a d e'],
    ],
    ['the same as the first line', ':a :h\n  :d :e, :f .', ':h', /has no value/, ['a d e', 'a d f']],
    [
      'the same without indentation',
      ':a :b :c ;\n:h \n:d :e ;\n:f :g .',
      ':h',
      /has no value/,
      ['a b c', 'a d e', 'a f g'],
    ],
    [
      'the same before a string',
      ':a :b :c ;\n  :h\n  :d "e"@en .',
      ':h',
      /has no value/,
      ['a b c', 'a d "e"@en'],
    ],
    [
      'the same after a blank line',
      ':a :b :c ;\n\n  :h\n\n  :d :e .',
      ':h',
      /has no value/,
      ['a b c', 'a d e'],
    ],
    [
      'the same in brackets',
      ':a :b [ :c :d ;\n  :h\n  :e :f ] ;\n :g :i .',
      ':h',
      /has no value/,
      ['a b _:b1', '_:b1 c d', '_:b1 e f', 'a g i'],
    ],
    [
      'a string that is being typed',
      ':a :b :c ;\n  :h "12\n  :d :e .',
      '"12',
      /not closed/,
      ['a b c', 'a d e'],
    ],
    [
      'a prefix that is being typed',
      ':a :b :c ;\n  x:h 1 ;\n  :d :e .',
      'x:h',
      /not declared/,
      ['a b c', 'a d e'],
    ],
    ['a comma without its value', ':a :b :c,\n  :d :e .', ':e', /Expected “,”/, ['a b c', 'a d e']],
    ['one bad value of several', ':a :b :c, x:y, :d .', 'x:y', /not declared/, ['a b c', 'a b d']],
  ])('reports %s at its place and reads the rest', (_, broken, place, message, kept) => {
    const graph = turtle(`:x :y :z .\n${broken}\n:s :p :o .`);
    expect(errors(graph)).toEqual([[place, expect.stringMatching(message)]]);
    expect(triples(graph)).toEqual(['x y z', ...kept, 's p o']);
  });

  it('reads a prefix whose full stop is missing', () => {
    const graph = read('@prefix : <http://ex.org/>\n:s :p :o .', 'turtle', 'file:///a');
    expect([graph.errors.length, triples(graph)]).toEqual([1, ['s p o']]);
  });

  it.each([
    ':a :b :c ;\n:d :e :f .',
    ':a :b :c ;\n:d :e :f ;\n  :g :h .',
    ':a :b :c ;\n:d\n  :e :f ;\n  :g :h .',
    ':a :b :c ;\n  :h\n  :d\n  :e .',
    ':a :b :c ;\n  :d :e\n    :f\n    :g .',
    ':a :b :c ;\n  oops [\n    :d :e ;\n    :f :g ] .',
  ])('invents no triple from the broken lines of %j', (text) => {
    expect(triples(turtle(text))).toEqual(['a b c']);
  });

  it('reports each of several half-typed lines', () => {
    const graph = turtle(':a :h\n  :b :c ;\n  :i ;\n  :d :e .');
    expect([errors(graph).map(([place]) => place), triples(graph)]).toEqual([
      [':h', ':i'],
      ['a b c', 'a d e'],
    ]);
  });

  it.each([
    ['ex:age "3"', /“ex:age” is Turtle: N-Triples has no prefixed names/],
    [':age "3"', /no prefixed names/],
    ['<a:p> "3"^^xsd:integer', /“xsd:integer” is Turtle: N-Triples has no prefixed names/],
    ['a <a:C>', /no keyword for the type/],
    ['<a:p> 3', /no bare numbers/],
    ['<a:p> true', /no bare numbers or booleans/],
    ['<a:p> "x", "y"', /no lists of predicates or values/],
    ['<a:p> [ <a:q> "x" ]', /no brackets/],
    ["<a:p> 'x'", /no strings in single/],
    ['<a:p> http://ex.org/b', /needs angle brackets/],
  ])('names the cause of %s in N-Triples', (rest, message) => {
    const graph = read(`<a:s> ${rest} .\n<a:s> <a:p> <a:o> .`, 'ntriples', 'file:///a');
    expect(graph.errors[0].message).toMatch(message);
    expect(triples(graph)).toContain('<a:s> <a:p> <a:o>');
  });

  it('refuses nesting past the limit', () => {
    const graph = turtle(`:a :b ${'[ :b '.repeat(5000)}1${' ]'.repeat(5000)} .\n:s :p :o .`);
    expect([graph.errors.map((error) => error.code), triples(graph)]).toEqual([
      ['limit-exceeded'],
      ['s p o'],
    ]);
  });

  it('never throws, and keeps the statement before the damage', () => {
    const piece = fc.constantFrom(
      ...':a :b a . ; , [ ] ( ) << >> <<( )>> {| |} ~ " """ \' ^^ @en @prefix PREFIX < # 1 \n \r _:x'.split(
        ' ',
      ),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 14 }), fc.constantFrom(' ', ''), (pieces, gap) => {
        expect(triples(turtle(`:x :y :z .\n${pieces.join(gap)}`))[0]).toBe('x y z');
      }),
      runs(5000),
    );
  });
});

describe('files as people save them', () => {
  it('reads Turtle saved as .nt, and says so', () => {
    const graph = read(`${PREFIX}:s :p :o .`, 'ntriples', 'file:///a');
    expect([graph.errors.map((error) => error.message), triples(graph)]).toEqual([
      [expect.stringMatching(/is Turtle/)],
      ['s p o'],
    ]);
  });

  it.each([
    ['<?xml version="1.0"?>\n<rdf:RDF/>', /RDF\/XML/],
    ['{ "@context": {} }', /JSON-LD/],
    ['<!DOCTYPE html><html>404</html>', /HTML page/],
  ])('names the format of %s', (text, message) => {
    expect(read(text, 'turtle', 'file:///a').errors.map((error) => error.message)).toEqual([
      expect.stringMatching(message),
    ]);
  });

  it('decodes UTF-16 by its mark, and names the line that is not UTF-8', () => {
    expect(decode(Buffer.from('\ufeffé', 'utf16le'))).toBe('é');
    expect(() => decode(Buffer.from('<a:a>', 'utf16le'))).toThrow(/UTF-16 without a byte order mark/);
    expect(() => decode(Buffer.from('a\né', 'latin1'))).toThrow(/line 2 is not UTF-8/);
  });
});
