import { describe, expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { describedWith, HEAD, published, storedFor } from '../support/authoring';
import { MORE_PREFIXES, PREFIXES } from '../support/examples';

const prose = createProse({ models: false });
const open = (body) => prose.open({ text: PREFIXES + MORE_PREFIXES + body, file: 'a.ttl' });

/** The first description's text, and its table's lines. Every triple must be accounted for, without a warning. */
async function articleOf(body) {
  const result = await open(body).describe();
  expect(
    result.findings.filter(({ severity, code }) => severity !== 'hint' && code !== 'missing-import'),
  ).toEqual([]);
  const [{ sentences, blocks }] = result.descriptions;
  const { columns = [], rows = [] } = blocks.find(({ kind }) => kind === 'table') ?? {};
  const lines = [columns, ...rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)])];
  return {
    result,
    rows,
    text: sentences.map(({ text }) => text).join(' '),
    table: lines.map((line) => line.join(' | ')),
  };
}

const MAP = `:S a sh:NodeShape ; sh:targetClass :Map ; sh:property
  [ sh:path :title ; sh:minCount 1 ; sh:maxCount 1 ; sh:datatype xsd:string ; sh:maxLength 80 ; sh:description "What it shows." ],
  [ sh:path :hasSurveyor ; sh:minCount 1 ; sh:class :Person ],
  [ sh:path :scale ; sh:minCount 1 ; sh:severity sh:Warning ],
  [ sh:path :colour ; sh:in ("red" "green") ],
  [ sh:path ( :sheet :number ) ; sh:maxCount 2 ] .`;

describe('a shape with many constraints', () => {
  it('has a lead, and a row for each property', async () => {
    const { text, table } = await articleOf(MAP);
    expect(text).toBe(
      'This shape applies to every map and constrains five properties, of which two are required: surveyor and title.',
    );
    expect(table).toEqual([
      'How many | Values | Severity | Description',
      'Surveyor | At least one | a person |  | ',
      'Title | Exactly one | a string of at most 80 characters |  | What it shows.',
      'Colour | Optional | “red” or “green” |  | ',
      'Scale | At least one |  | Warning | ',
      'Sheet → number | At most two |  |  | ',
    ]);
  });

  it('traces its cells to their triples', async () => {
    const { result, rows } = await articleOf(MAP);
    const [description] = rows[1].cells[3].triples.map((i) => result.triples[i]);
    expect(description).toMatchObject({ object: '"What it shows."', status: 'shown' });
    expect(result.triples.filter(({ status }) => status === 'left-out')).toEqual([]);
  });

  it('keeps the order that it gives its properties', async () => {
    const shapes = ['d', 'b', 'c', 'a'].map(
      (name, i) => `[ sh:path :${name} ; sh:maxCount 1 ; sh:order ${i * 5} ]`,
    );
    const { rows } = await articleOf(`:S sh:targetClass :Map ; sh:property ${shapes.join(', ')} .`);
    expect(rows.map(({ label }) => label)).toEqual(['D', 'B', 'C', 'A']);
  });

  it('passes `check`, unless a row is changed', async () => {
    const markdown = String(await render([await open(MAP).describe()], 'markdown', { contents: false }));
    const problemsIn = async (text) =>
      (await open(MAP).check(text)).findings.filter(({ severity }) => severity !== 'hint');
    expect(await problemsIn(markdown)).toEqual([]);
    expect(await problemsIn(markdown.replace('Exactly one', 'At most one'))).not.toEqual([]);
  });
});

describe('what an author stored', () => {
  const shape = (...names) =>
    `:S sh:targetClass :Map ; sh:property ${names.map((name) => `[ sh:path :${name} ; sh:minCount 1 ]`).join(', ')} .`;
  const larger = HEAD + shape('title', 'owner', 'scale', 'legend', 'grid', 'edition');

  it('keeps a planned constraint a sentence, and a hidden one out of the table and its count', async () => {
    const stored = storedFor(shape('title', 'owner'), { order: [/title/], hide: /owner/ });
    const text = published(await describedWith(larger, stored));
    expect(text).toContain('A map must have at least one title.');
    expect(text).toContain('constrains four properties');
    expect(text).toContain('Legend: At least one');
    expect(text).not.toMatch(/owner|Title:/i);
  });

  it('keeps the table under a lead that the author has planned', async () => {
    const stored = storedFor(larger.slice(HEAD.length), { order: [/constrains/] });
    const result = await describedWith(larger, stored);
    expect(result.descriptions[0].plannedBy).toBe('author');
    expect(published(result)).toMatch(/constrains six properties[^]*Title: At least one/);
  });
});

describe('a class with many restrictions', () => {
  const restriction = (property, demand) => `[ owl:onProperty :${property} ; ${demand} ]`;

  it('has one row for all that it says of a property', async () => {
    const { text, table } = await articleOf(
      `:Loan a owl:Class ; rdfs:subClassOf ${[
        restriction('borrower', 'owl:cardinality 1'),
        restriction('borrower', 'owl:allValuesFrom :Member'),
        restriction('note', 'owl:minCardinality 0'),
        restriction('item', 'owl:someValuesFrom :Book'),
        restriction('item', 'owl:maxQualifiedCardinality 2 ; owl:onClass :Film'),
      ].join(', ')} .`,
    );
    expect(text).toBe('This class restricts three properties, of which two are required: borrower and item.');
    // At most two films is no limit on the items as a whole.
    expect(table.slice(1)).toEqual([
      'Borrower | Exactly one | a member',
      'Item | At least one | at most two films; at least one book',
      'Note | Optional | ',
    ]);
  });
});

describe('shapes as authors write them', () => {
  it('tidies the labels, and takes no datatype that stands for a shape for a constraint', async () => {
    const { table } = await articleOf(`:S sh:targetClass :Map ; sh:property
      [ sh:path :sourceUrl ; sh:node xsd:string ], [ sh:path :hasInset ; sh:class :Map ],
      [ sh:path :isPartOf ; sh:or ( [ sh:class :Atlas ] [ sh:class :Book ] ) ],
      [ sh:path :legend ; sh:node :LegendShape ] .`);
    expect(table.slice(1)).toEqual([
      'Inset | Optional | a map',
      'Part of | Optional | an atlas or a book',
      'Legend | Optional | fits the Legend Shape',
      expect.stringMatching(/^Source URL \| Optional \| fits the shape/),
    ]);
  });

  it('quotes the message of a rule on ids, and keeps the ids for the tables', async () => {
    const { result, text } = await articleOf(`:S a sh:NodeShape ; sh:targetClass :GEO_0000123 ; sh:property
      [ sh:path :GEO_0000456 ; sh:maxInclusive 90 ; sh:message "A slope is at most 90 degrees." ] .`);
    expect(text).toBe('A slope is at most 90 degrees.');
    const markdown = await render([result], 'markdown');
    for (const part of [/GEO.{1,2}0000123/, /GEO.{1,2}0000456/, /at most 90 +\|/])
      expect(markdown).toMatch(part);
  });

  it('tables the properties of an OSLC resource shape', async () => {
    const { text, table } = await articleOf(`@prefix oslc: <http://open-services.net/ns/core#> .
      :S a oslc:ResourceShape ; oslc:describes :Map ; oslc:property :p1, :p2 .
      :p1 a oslc:Property ; oslc:name "title" ; oslc:propertyDefinition :title ; oslc:occurs oslc:Exactly-one ;
        oslc:valueType xsd:string ; <http://purl.org/dc/terms/description> "What it shows." .
      :p2 oslc:propertyDefinition :surveyor ; oslc:occurs oslc:Zero-or-many ; oslc:valueType oslc:Resource ;
        oslc:range :Firm, :Person .`);
    expect(text).toBe(
      'This shape applies to every map and constrains two properties, of which the title is required.',
    );
    expect(table.slice(1)).toEqual([
      'Title | Exactly one | a string | What it shows.',
      'Surveyor | Optional | an IRI | Range: Firm, Person',
    ]);
  });
});

describe('leads of classes and ontologies', () => {
  it.each([
    [
      ':X9 a owl:Class, skos:Concept ; rdfs:label "TQ9" ; rdfs:subClassOf :Sensor ; <https://schema.org/manufacturer> :Acme .',
      'TQ9 is a kind of sensor. It is made by Acme.',
    ],
    [
      ':o a owl:Ontology ; rdfs:label "Boat Ontology" ; owl:versionInfo "1.2" .',
      'Boat Ontology is at version 1.2.',
    ],
    [
      ':o a owl:Ontology ; rdfs:label "Boat Ontology" ; owl:imports <http://example.com/onto/harbor> .',
      'Boat Ontology imports the Harbor ontology.',
    ],
  ])('%s', async (body, expected) => expect((await articleOf(body)).text).toBe(expected));
});
