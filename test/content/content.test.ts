import { describe, expect, it } from 'vitest';
import { paragraphsOf } from '../../src/outline/passages';
import { select as selectIn } from '../../src/outline/select';
import { source } from '../support/describing';

function select(body, options) {
  const opened = source(body, options);
  return { ...selectIn(opened.content, opened.subjects()[0]), content: opened.content };
}
const facts = (body, options) =>
  select(body, options).facts.map((f) => `${f.subject.text} | ${f.predicate} | ${f.object.text}`);
const statuses = (body) =>
  [...select(body).statuses]
    .map(([{ object }, { status, reason }]) => `${object.value}: ${reason ?? status}`)
    .sort();

describe('values', () => {
  it.each([
    [':p "1990"^^xsd:gYear', '1990'],
    [':foundingYear 1990', '1990'],
    [':postalCode "01234"', '01234'],
    [':postalCode 90210', '90210'],
    [':population 1234567', '1,234,567'],
    [':numberOfSeats 45000', '45,000'],
    [':population "12345678901234567890"^^xsd:integer', '12,345,678,901,234,567,890'],
    [':gtin 4006381333931', '4006381333931'],
    [':p -0.50', '-0.50'],
    [':p "2001-01-01"^^xsd:date', 'January 1, 2001'],
    [':p "2001-01-01-10:00"^^xsd:date', 'January 1, 2001'],
    [':p "-0043-03-15"^^xsd:date', 'March 15, 44 BC'],
    [':p "2020-05"^^xsd:gYearMonth', 'May 2020'],
    [':p "2020-05-09T14:30:00+02:00"^^xsd:dateTime', 'May 9, 2020, at 14:30 UTC+02:00'],
    [':p "PT1H30M"^^xsd:duration', '1 hour 30 minutes'],
    [':p "soon"^^xsd:date', '“soon”'],
    [':p "2023-02-29"^^xsd:date', '“2023-02-29”'],
    [':p "1.5"^^xsd:integer', '“1.5”'],
    [':p (:Ann :Bob 3)', 'Ann, Bob, 3'],
    [':homepage <https://ex.org/about/team>', 'https://ex.org/about/team'],
    [':mbox <mailto:a@ex.org>', 'a@ex.org'],
  ])('%s is written as %s', (pair, text) => {
    expect(select(`:x ${pair} .`).facts.map((fact) => fact.object.text)).toEqual([text]);
  });

  it('follow the locale', () => {
    expect(facts(':X :p "2001-02-03"^^xsd:date .', { locale: 'en-GB' })).toEqual(['X | p | 3 February 2001']);
  });
});

describe('names', () => {
  it.each([
    [':Ada_Lovelace', 'Ada Lovelace'],
    [':AdaLovelace', 'Ada Lovelace'],
    [':ada-lovelace', 'Ada Lovelace'],
    [':McCartney', 'McCartney'],
    ['<http://ex.org/Mercury_(planet)>', 'Mercury'],
    ['<http://ex.org/S%C3%A3o_Paulo>', 'São Paulo'],
    [':Danish_language', 'Danish'],
    [':Programming_language', 'Programming language'],
    [':Q42', 'Q42'],
  ])('%s is called %s', (term, name) => {
    expect(select(`${term} :p 1 .`).title).toBe(name);
  });

  it.each([
    'rdfs:label',
    '<http://schema.org/name>',
    '<https://schema.org/name>',
    '<http://purl.org/dc/terms/title>',
    ':name',
  ])('come from %s, which is not said', (property) => {
    expect(facts(`:x ${property} "e e cummings" ; :p 1 .`)).toEqual(['e e cummings | p | 1']);
  });

  it('are in the best language there is, with no sentence for a translation', () => {
    const body =
      ':x rdfs:label "Köln"@de, "Cologne"@en-GB, "Cologne"@fr ; :name "Cologne"@en-GB ; :motto "a"@de, "b"@en .';
    expect(facts(body)).toEqual(['Cologne | motto | b']);
    expect(statuses(body)).toEqual([
      'Cologne: duplicate',
      'Cologne: other-language',
      'Cologne: shown',
      'Köln: other-language',
      'a: other-language',
    ]);
    expect(select(':x rdfs:label "Köln"@de .').title).toBe('Köln');
  });

  it('tell namesakes apart', () => {
    expect(facts('<http://ex.org/Mercury_(planet)> :p <http://ex.org/Mercury_(god)> .')).toEqual([
      'Mercury (planet) | p | Mercury (god)',
    ]);
    expect(facts(':a rdfs:label "Sam" ; :knows :b . :b rdfs:label "Sam" .')).toEqual([
      'Sam (a) | knows | Sam (b)',
    ]);
  });

  it('of predicates come from labels, also through Wikibase and from other files', () => {
    const labels = { text: '<http://ex.org/P1> <http://www.w3.org/2000/01/rdf-schema#label> "height" .' };
    const body =
      ':X :P1 1 ; :P2 2 ; :P3 3 ; :hasISBNCode 4 . :E2 rdfs:label "width" ; <http://wikiba.se/ontology#directClaim> :P2 .';
    expect(facts(body, { with: [labels] })).toEqual([
      'X | height | 1',
      'X | width | 2',
      'X | property P3 | 3',
      'X | has ISBN code | 4',
    ]);
  });

  it('of large blank nodes come from their owner, numbered by content', () => {
    const shop = (town) => `[ :town :${town} ; :p 1 ; :q 2 ; :r 3 ; :s 4 ]`;
    const towns = facts(`:Ada :shop ${shop('York')}, ${shop('Bath')} .`).filter((fact) =>
      fact.includes('town'),
    );
    expect(towns).toEqual(["Ada's first shop | town | Bath", "Ada's second shop | town | York"]);
  });

  it('quote a reified triple without asserting it', () => {
    expect(facts('<< :Ada :knows :Bob >> :source :Diary .')).toEqual([
      'the statement “Ada – knows – Bob” | source | Diary',
    ]);
  });
});

describe('people', () => {
  it('have a gender only where one triple states it', () => {
    const subject = (pairs) => select(`:Ann ${pairs} .`).facts[0].subject;
    expect(subject(':birthPlace :York')).toEqual({
      key: '<http://ex.org/Ann>',
      text: 'Ann',
      kind: 'name',
      person: true,
    });
    expect(subject(':gender "female"').gender).toBe('female');
    expect(subject(':gender "female", "male"').gender).toBeUndefined();
  });
});

describe('passages', () => {
  it('hold at most seven facts, open with the type and keep runs of values together', () => {
    const singles = Array.from({ length: 9 }, (_, i) => `:q${'abcdefghi'[i]} ${i}`).join(' ; ');
    const selection = select(`:X ${singles} ; :member :A, :B, :C ; :zeta 1 ; a :Club .`);
    const passages = paragraphsOf(selection, selection.facts).flat();
    expect(passages.map((passage) => passage.facts.length)).toEqual([5, 4, 5]);
    expect(passages.map((passage) => passage.opens && passage.facts[0].predicate)).toEqual([
      'is a',
      false,
      false,
    ]);
    expect(passages[0].facts.filter((fact) => fact.predicate === 'member')).toHaveLength(3);
  });

  it('say each fact of a ring once', () => {
    const opened = source('_:a :next _:b . _:b :next _:a ; :size 1 .');
    expect(opened.subjects().flatMap((root) => selectIn(opened.content, root).triples)).toHaveLength(3);
  });
});
