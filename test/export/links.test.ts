import { describe, expect, it } from 'vitest';
import { render } from '../../src';
import { checked, codesOf, rulesOnly } from '../support/checking';
import { described } from '../support/describing';
import { exported, resultFor } from '../support/published';

const LONG = 'https://www.tides.example/archive/stations/north-coast/2024/heights-by-hour.csv';
const many = (count, each) => Array.from({ length: count }, (_, i) => each(i + 1));
/** Markdown without the targets of its links to anchors. */
const linked = async (body) => (await exported(body)).replace(/\]\(#.*?\)/g, ']');

describe('an address', () => {
  const PIER = `:Pier a :Gauge ; :download <${LONG}> ; :homepage <https://www.pier.example/> .`;

  it('is shown in short, and whole in plain text', async () => {
    const text = await exported(PIER);
    expect(text).toContain(`[tides.example/…/2024/heights-by-hour.csv](${LONG})`);
    expect(text).toContain('| Homepage | [pier.example](https://www.pier.example/) |');
    expect(await exported(PIER, 'text')).toContain(`: ${LONG}\n`);
  });

  it('is checked by its target', async () => {
    const text = await render([await described(PIER, { engine: 'grammar' })], 'markdown');
    expect(codesOf(await checked(PIER, text, rulesOnly))).toBe('');
    expect(codesOf(await checked(PIER, text.replace('north-coast', 'south-coast'), rulesOnly))).not.toBe('');
  });

  it('is told from one that has the same short form, on a line of its own', async () => {
    const text = await exported(
      `:Pier a :Gauge ; :download <${LONG}>, <${LONG.replace('north', 'south')}> .`,
    );
    expect(text.match(/^- \[.*-coast.*\]/gm)).toHaveLength(2);
  });

  it('is linked where a cell has several', async () => {
    const rows = many(
      12,
      (i) =>
        `:r${i} a :Reading ; :height ${i}.5 ; :page <https://a.example/${i}>, <https://b.example/${i}> .`,
    );
    expect(await exported(rows.join('\n'))).toContain(
      '[a.example/7](https://a.example/7), [b.example/7](https://b.example/7)',
    );
  });
});

it('details that have one value are one row', async () => {
  const text = await exported(
    ':Pier a :Gauge ; :homepage <https://p.example/> ; :landingPage <https://p.example/> .',
  );
  expect(text).toContain('**Homepage, landing page:** [p.example](https://p.example/)');
});

describe('a link to a subject', () => {
  const CLASSES = ['Boat', 'Mast', 'Oar']
    .map((name) => `:${name} a owl:Class ; rdfs:comment "Defined." .`)
    .join(' ');

  it('leaves out the article', async () => {
    expect(await linked(`${CLASSES} :Auk a :Boat ; :seats 4 .`)).toContain('is a [boat]');
  });

  it('leaves out the quotation marks', async () => {
    const text = await linked(
      ':hasMast a owl:ObjectProperty ; rdfs:subPropertyOf :hasSpar . :hasSpar a owl:ObjectProperty ; rdfs:comment "Defined." .',
    );
    expect(text).toContain('“[has spar]”');
  });

  it('is on each name in a value', async () => {
    const text = await linked(`${CLASSES} :Gear owl:equivalentClass [ owl:unionOf ( :Mast :Oar ) ] .`);
    expect(text).toMatch(/\[mast\] or (an )?\[oar\]/);
  });
});

it('many one-word values stay a sentence', async () => {
  const words = many(26, (i) => `:Port${String.fromCharCode(64 + i)}`);
  expect(await exported(`:Line :serves ${words.join(', ')} .`)).not.toContain('\n- ');
  expect(await exported(`:Line :serves ${words.slice(0, 12).join(', ')} .`)).toContain('\n- ');
});

it.each(['text', 'markdown', 'html'])('%s shows each table of an article where it stands', async (format) => {
  const result = await resultFor(':Pier a :Gauge ; rdfs:comment "Between." .');
  const table = (text) => ({
    kind: 'table',
    sentences: [],
    columns: ['Hour'],
    rows: [{ label: '', cells: [{ text, triples: [] }] }],
  });
  const { blocks } = result.descriptions[0];
  blocks.splice(-1, 1, table('Noon'), blocks.at(-1), table('Dusk'));
  expect(await render([result], format)).toMatch(/Noon[^]*Between[^]*Dusk/);
});

it('the checker knows the terms that are listed below a property', async () => {
  const body =
    ':rank rdfs:comment "Defined." . :a rdfs:subPropertyOf :rank ; rdfs:label "grade (Royal Navy)" .';
  const text = await render([await described(body, { engine: 'grammar' })], 'markdown');
  expect(text).toContain('**Subproperties:** [grade (Royal Navy)]');
  expect(codesOf(await checked(body, text, rulesOnly))).toBe('');
});
