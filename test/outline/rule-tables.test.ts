import { describe, expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { describedWith, HEAD, published, storedFor } from '../support/authoring';
import { MORE_PREFIXES, PREFIXES } from '../support/examples';

const prose = createProse({ models: false });
const open = (body) => prose.open({ text: PREFIXES + MORE_PREFIXES + body, file: 'a.ttl' });

/** The first description's text, and its table's lines. Every triple must be accounted for, without a warning. */
async function articleOf(body) {
  const result = await open(body).describe();
  expect(result.findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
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
      'Has surveyor | At least one | a person |  | ',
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
