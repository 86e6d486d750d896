import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { MORE_PREFIXES, PREFIXES } from '../support/examples';
import { exported, resultFor } from '../support/published';

const textOf = ({ sentences }) => sentences.map(({ text }) => text).join(' ');
const range = (count) => Array.from({ length: count }, (_, i) => i + 1);

const FLEET = `
  :Tern a :Ferry; :capacity 90 . :Skye a :Port; :depth 4 . :Auk a :Ferry; :capacity 240 .
  :Oban a :Port; :depth 9 . :Guide a :Leaflet; :pages 4 .
  :Line a :Operator; :owns :Tern, :Auk; :serves :Oban, :Skye .`;

const reading = (i, more = '') =>
  `:r${i} a :Reading; :takenAt "2024-03-${20 - i}"^^xsd:date; :height ${i * 10}; :gauge :North ${more} .`;
const READINGS = range(8)
  .map((i) => reading(i))
  .join('\n');

async function tableIn(body) {
  const result = await resultFor(body);
  const description = result.descriptions.find(({ members }) => members);
  return { result, description, block: description?.blocks.find(({ kind }) => kind === 'table') };
}

describe('a document', () => {
  it('counts the instances of a kind’s subclasses too', async () => {
    const { overview } = await resultFor(`${FLEET} :Gull a :Tug; :tows :Auk . :Tug rdfs:subClassOf :Ferry .`);
    expect(textOf(overview)).toContain('three ferries');
  });

  it('opens with its main subject, and groups and sorts the rest by kind', async () => {
    const { overview, descriptions } = await resultFor(FLEET);
    expect(textOf(overview)).toBe(
      'This document describes Line, an operator, together with two ferries, two ports, and a leaflet.',
    );
    expect(descriptions.map(({ group, title }) => [group, title])).toEqual([
      [undefined, 'Line'],
      [undefined, 'Guide'],
      ['Ferries', 'Auk'],
      ['Ferries', 'Tern'],
      ['Ports', 'Oban'],
      ['Ports', 'Skye'],
    ]);
  });

  it('is the same in any order of its statements', async () => {
    const statements = `${FLEET} ${READINGS}`.split(/(?<= \.)\s/);
    expect(await exported(statements.toReversed().join('\n'))).toBe(await exported(statements.join('\n')));
  });

  it('changes only the sentence of a triple that changes', async () => {
    const [before, after] = [await exported(FLEET), await exported(FLEET.replace('240', '260'))];
    expect(after).toBe(before.replace('240', '260'));
  });

  it('is streamed as it is rendered, and `--type` selects classes with their subclasses', async () => {
    const text = `${PREFIXES}${FLEET} ${READINGS} :Ferry rdfs:subClassOf :Vessel .`;
    const folder = folderWith({ 'a.ttl': text });
    const result = await createProse({ models: false }).openFile(`${folder}/a.ttl`).describe();
    const streamed = cli(folder, 'describe a.ttl --no-models --format markdown').stdout;
    expect(streamed).toBe(await render([result], 'markdown', { title: 'a' }));

    const chosen = JSON.parse(
      cli(folder, 'describe a.ttl --no-models --format json --type :Vessel --type :Leaflet').stdout,
    );
    expect(chosen.descriptions.map(({ title }) => title)).toEqual(['Tern', 'Auk', 'Guide']);
    expect(chosen.triples.map(({ status }) => status)).toEqual(Array(6).fill('said'));
  });

  it('says its own data, and no longer does once a cell is changed', async () => {
    const document = createProse({ models: false }).open({
      text: `${PREFIXES}${MORE_PREFIXES}${FLEET} ${READINGS} :Line s:url <https://line.example/> .`,
    });
    const markdown = await render([await document.describe()], 'markdown', { contents: false });
    const problems = async (text) =>
      (await document.check(text)).findings.filter(({ severity }) => severity !== 'hint');
    expect(await problems(markdown)).toEqual([]);
    expect(await problems(markdown.replace('| 30 |', '| 31 |'))).not.toEqual([]);
  });
});

describe('records of one shape', () => {
  it('are a table in time order, with a summary and what they share', async () => {
    const { result, description, block } = await tableIn(READINGS);
    expect(textOf(description)).toMatch(
      /^The table lists eight readings\. Their gauge is North\. Their \w+ range from March 12, 2024, to March 19, 2024\. Their heights range from 10 to 80\.$/,
    );
    expect(block.columns.at(-1)).toBe('Height');
    expect(block.rows.map(({ cells }) => cells.map(({ text }) => text))).toEqual(
      range(8).map((i) => [`March ${11 + i}, 2024`, String(90 - 10 * i)]),
    );
    expect(result.triples[block.rows[1].cells[1].triples[0]]).toMatchObject({
      subject: '<http://ex.org/r7>',
      status: 'shown',
    });
  });

  it.each([
    ['units in a column', (i) => reading(i, `; :unit "${i % 2 ? 'cm' : 'in'}"`), ['10 to 70', '20 to 80']],
    [
      'units in the values',
      (i) => reading(i).replace(/:height (\d+)/, `:height "$1"^^:${i % 2 ? 'cm' : 'ft'}`),
      [],
    ],
    [
      'properties',
      (i) => reading(i, `; :of :${i > 4 ? 'Tide' : 'Wind'}`).replace(':height', ':value'),
      ['10 to 40', '50 to 80'],
    ],
    ['a row without a value', (i) => reading(i).replace(':height 30;', ''), []],
  ])('get no range across %s', async (_, record, ranges) => {
    const { description } = await tableIn(range(8).map(record).join('\n'));
    expect((textOf(description).match(/\b\d0 to \d0\b/g) ?? []).sort()).toEqual(ranges);
  });

  it('are counted where one subject has them all, and keep their anchors', async () => {
    const body = `${READINGS} :Pier a :Station; :records ${range(8)
      .map((i) => `:r${i}`)
      .join(', ')} .`;
    const html = new MarkdownIt({ html: true }).render(await exported(body));
    const [, anchor] = /<a href="#([^"]+)">eight readings<\/a>/.exec(html);
    expect(html).toContain(`<td><a id="${anchor}"></a>`);
    expect(await exported(reading(1))).toContain(`<a id="${anchor}"></a>`);
  });

  it('each still have an article of their own when asked for', async () => {
    const { descriptions } = await resultFor(READINGS, { subject: ':r3' });
    expect(textOf(descriptions[0])).toContain('30');
    expect((await resultFor(READINGS, { tables: false })).descriptions).toHaveLength(8);
  });

  it('leave a hidden value out of the table and the summary, and an author’s plan stays an article', async () => {
    const line = (i, pair) =>
      `<http://ex.org/r${i}> <http://ex.org/height> "${pair}"^^<http://www.w3.org/2001/XMLSchema#integer>`;
    const entry = (i, more) => ({
      subject: `<http://ex.org/r${i}>`,
      plan: [],
      hidden: [],
      automatic: [],
      orphans: [],
      nodes: {},
      ...more,
    });
    const descriptions = [entry(8, { hidden: [line(8, 80)] }), entry(1, { plan: [[[line(1, 10)]]] })];
    const folder = folderWith({
      'a.ttl': PREFIXES + READINGS,
      'a.ttl.prose.json': JSON.stringify({ version: 1, inserted: [], descriptions }),
    });
    const result = await createProse({ models: false }).openFile(`${folder}/a.ttl`).describe();
    expect(result.descriptions.map(({ subject, members }) => subject ?? members.length)).toEqual([
      '<http://ex.org/r1>',
      7,
    ]);
    expect(await render([result], 'text', { sources: true })).not.toMatch(/\b80\b/);
  });
});

describe('a subject with nothing to say', () => {
  it('is a name in a list', async () => {
    const { descriptions } = await resultFor(`${FLEET} :Bar a :Facility . :Shop a :Facility .`);
    expect(textOf(descriptions.find(({ group }) => group === 'Facilities'))).toBe(
      'The facilities are Bar and Shop.',
    );
  });

  it('is in a list that does not claim to be whole, beside others of its kind', async () => {
    const { descriptions } = await resultFor(`${FLEET} :Mull a :Port . :Iona a :Port .`);
    expect(textOf(descriptions.at(-1))).toBe('Other ports include Iona and Mull.');
  });
});

describe('details', () => {
  it('take addresses, identifiers and hashes out of the sentences, whole and linked', async () => {
    const body = `:Map a :Chart; :scale 500; s:url <https://maps.example/1>; s:identifier "GB-7"; :sha "${'a1'.repeat(32)}" .`;
    const [description] = (await resultFor(body)).descriptions;
    expect(textOf(description)).toMatch(/^Map is a chart .*500\.$/);
    expect(
      description.blocks
        .at(-1)
        .rows.flatMap(({ cells }) => cells.map(({ text }) => text))
        .sort(),
    ).toEqual(['GB-7', 'a1'.repeat(32), 'https://maps.example/1']);
    expect(await exported(body, 'html')).toContain('<td><a href="https://maps.example/1">');
  });

  it('stay in the text where there is nothing else to say', async () => {
    const [description] = (await resultFor(':Map s:url <https://maps.example/1> .')).descriptions;
    expect(textOf(description)).toContain('https://maps.example/1');
  });
});
