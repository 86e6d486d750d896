import { describe, expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { folderWith } from '../support/describing';
import { MORE_PREFIXES, PREFIXES } from '../support/examples';
import { exported, resultFor } from '../support/published';

const textOf = ({ sentences }) => sentences.map(({ text }) => text).join(' ');
const many = (count, make, between = '\n') =>
  Array.from({ length: count }, (_, i) => make(i + 1)).join(between);
const blockOf = ({ blocks }, kind) => blocks.find((block) => block.kind === kind);
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells.map(({ text }) => text));
const titled = ({ descriptions }, title) => descriptions.find((one) => one.title === title);

async function problemsInOwnExport(body) {
  const document = createProse({ models: false }).open({ text: PREFIXES + MORE_PREFIXES + body });
  const markdown = await render([await document.describe()], 'markdown', { contents: false });
  return (await document.check(markdown)).findings.flatMap(({ severity, message }) =>
    severity === 'hint' ? [] : message,
  );
}

describe('an article', () => {
  it('keeps its paragraphs together, names its subject once, and has lists and notes after them', async () => {
    const { descriptions } =
      await resultFor(`:Mill a :Museum; rdfs:comment "A restored mill."; skos:historyNote "Rebuilt twice.";
      s:hasPart ${many(11, (i) => `:Wheel_${i}`, ', ')}; s:foundingDate "1990"; s:founder :Ann; s:location :Ely; :director :Bo;
      :width 4; :height 9; :depth 6; :weight 2 .`);
    const [mill] = descriptions;
    expect(mill.blocks.map(({ kind }) => kind).join(' ')).toMatch(
      /^paragraph quotation (paragraph )+list quotation$/,
    );
    expect(textOf(mill).match(/\bMill\b/g)).toHaveLength(1);
  });

  it('is one paragraph where its properties are few, however many their values', async () => {
    const { descriptions } = await resultFor(
      `:Atlas a :Book; s:author :Ann, :Bo, :Cy; s:editor :Di, :Ed, :Flo; s:about :Tides, :Reefs; s:publisher :Acme .`,
    );
    expect(descriptions[0].blocks.map(({ kind }) => kind)).toEqual(['paragraph']);
    expect(textOf(descriptions[0]).match(/Atlas/g)).toHaveLength(1);
  });

  it('does not say a kind that its name ends in', async () => {
    const [report] = (await resultFor(':r a :Report; rdfs:label "Annual Report"; s:publisher :Acme .'))
      .descriptions;
    expect(textOf(report)).toMatch(/Annual Report was published by Acme\.$/);
  });

  it('does not quote a comment that is its title, and sets out a few long values as a list', async () => {
    const notes = many(
      4,
      (i) => `"the ${i} lower sluice gates were repainted and their hinges were oiled"`,
      ', ',
    );
    const [lock] = (await resultFor(`:l rdfs:label "Old Lock"; rdfs:comment "Old lock."; :repair ${notes} .`))
      .descriptions;
    expect(lock.blocks.map(({ kind }) => kind)).toEqual(['list']);
  });

  it('has a class that is known only by its id in its details', async () => {
    const [probe] = (await resultFor(':Probe a <http://purl.obolibrary.org/obo/XYZ_0009999>; :width 3 .'))
      .descriptions;
    expect(textOf(probe)).not.toContain('XYZ');
    expect(blockOf(probe, 'details').rows).toMatchObject([{ label: 'Type' }]);
  });

  it('has many settings in its details, and a few in sentences', async () => {
    const settings = [
      'bufferSize 512',
      'retryLimit 3',
      'logLevel "debug"',
      'cacheMode "lazy"',
      'queueDepth 8',
      'batchLimit 20',
    ];
    const articleWith = async (own) =>
      (await resultFor(`:Relay a :Server; s:location :Ely; :${own.join('; :')} .`)).descriptions[0];
    expect(blockOf(await articleWith(settings), 'details').rows).toHaveLength(6);
    expect(blockOf(await articleWith(settings.slice(0, 2)), 'details')).toBeUndefined();
  });
});

describe('a subject’s like parts', () => {
  const line = (i) => `[ a :Line; :product :Part${i}; :quantity ${i * 2}; :warehouse :Ely ]`;
  const ORDER = `:Delivery a :Shipment; :line ${many(4, line, ', ')} .`;

  it('are a table after a sentence that counts them, with what they share in the details', async () => {
    const {
      descriptions: [order],
      triples,
    } = await resultFor(ORDER);
    expect(textOf(order)).toMatch(/has four lines\.$/);
    expect(order.blocks.map(({ kind }) => kind).slice(-3)).toEqual(['paragraph', 'table', 'details']);
    expect(blockOf(order, 'table').columns).toEqual(['Product', 'Quantity']);
    expect(cellsOf(blockOf(order, 'table')).map(([, quantity]) => quantity)).toEqual(['2', '4', '6', '8']);
    expect(blockOf(order, 'details').rows).toMatchObject([
      { label: 'Warehouse (all lines)', cells: [{ text: 'Ely' }] },
    ]);
    expect(triples.filter(({ status }) => status === 'left-out')).toEqual([]);
    expect(await problemsInOwnExport(ORDER)).toEqual([]);
  });

  it('stay in sentences where they are few', async () => {
    const { descriptions } = await resultFor(`:Delivery :line ${many(2, line, ', ')} .`);
    expect(blockOf(descriptions[0], 'table')).toBeUndefined();
  });
});

describe('a table', () => {
  const tableIn = async (body) =>
    blockOf(
      (await resultFor(body)).descriptions.findLast(({ members }) => members),
      'table',
    );

  it('has one column for properties whose values are the same, and none that repeats the names', async () => {
    const table = await tableIn(
      many(
        6,
        (i) =>
          `:h${i} a :Host; rdfs:label "node${i}"; :hostName "node${i}"; :builder :Firm${i}; :supplier :Firm${i} .`,
      ),
    );
    expect([table.labelColumn, ...table.columns]).toEqual([
      'Host',
      expect.stringMatching(/^Builder and supplier$|^Supplier and builder$/),
    ]);
    expect(table.rows[0].cells[0].triples).toHaveLength(2);
  });

  it('gives the facts of a row’s part columns of their own, and leaves out names that are only made of the cells', async () => {
    const table = await tableIn(
      many(
        6,
        (i) =>
          `[] a :Trial; :rounds ${i}; :result [ :outcome "${i % 2 ? 'passed' : 'failed'}"; :tester :Tester${i} ] .`,
      ),
    );
    expect(table.labelColumn).toBeUndefined();
    expect(table.columns.toSorted()).toEqual(['Outcome', 'Rounds', 'Tester']);
  });

  it('says in a sentence a property whose values are those of a column', async () => {
    const body = many(6, (i) => `:b${i} a :Box; :contains :Tool_${i}; :sample :Tool_${i} .`);
    const [boxes] = (await resultFor(body)).descriptions;
    expect([textOf(boxes), blockOf(boxes, 'table').columns]).toEqual([
      'The table lists six boxes. Each contains its sample.',
      ['Sample'],
    ]);
  });

  it('gives no range of identifiers or coordinates, and names its few columns instead', async () => {
    const [pins] = (
      await resultFor(many(6, (i) => `:Pin_${i} a :Pin; rdfs:label "Stop ${i}"; :zipCode "AB${i}" .`))
    ).descriptions;
    expect(textOf(pins)).toBe('The table lists six pins with their ZIP codes.');
  });

  it('calls untyped records what their predicate does, and shows whose each is', async () => {
    const body = many(
      6,
      (i) => `:${['Sofa', 'Stool'][i % 2]} a :Product; :hasReview :r${i} . :r${i} :stars ${i} .`,
    );
    const result = await resultFor(body);
    const reviews = titled(result, 'Reviews');
    expect(textOf(reviews)).toMatch(/^The table lists six reviews\./);
    expect(cellsOf(blockOf(reviews, 'table')).slice(0, 2)).toEqual([
      ['Stool', '1'],
      ['Sofa', '2'],
    ]);
  });
});

describe('what a group of articles shares', () => {
  const NAMES = ['Alder', 'Birch', 'Cedar', 'Elm', 'Hazel', 'Larch'];
  const GUIDES = NAMES.map(
    (name) =>
      `:${name} a :Guide; rdfs:comment "On the ${name} tree."; s:publisher :Acme; s:author :${name}son .`,
  ).join('\n');

  it('is said once, before them', async () => {
    const { descriptions } = await resultFor(GUIDES);
    expect(textOf(descriptions[0])).toBe('This section describes six guides. They were published by Acme.');
    expect((await exported(GUIDES)).match(/Acme/g)).toHaveLength(1);
    expect(textOf((await resultFor(GUIDES, { subject: ':Elm' })).descriptions[0])).toContain('Acme');
    expect(await problemsInOwnExport(GUIDES)).toEqual([]);
  });

  it('is not what one of them lacks, has another value for, or hides', async () => {
    const hasOpening = ({ descriptions }) => descriptions.some(({ subject }) => subject === null);
    expect(hasOpening(await resultFor(GUIDES.replace('s:publisher :Acme;', '')))).toBe(false);
    expect(hasOpening(await resultFor(`${GUIDES} :Elm s:publisher :Zed .`))).toBe(false);
    const hidden = ['<http://ex.org/Elm> <http://schema.org/publisher> <http://ex.org/Acme>'];
    const entry = { subject: '<http://ex.org/Elm>', plan: [], hidden, automatic: [], orphans: [], nodes: {} };
    const folder = folderWith({
      'a.ttl': `${PREFIXES}@prefix s: <http://schema.org/> . ${GUIDES}`,
      'a.ttl.prose.json': JSON.stringify({ version: 1, inserted: [], descriptions: [entry] }),
    });
    const result = await createProse({ models: false }).openFile(`${folder}/a.ttl`).describe();
    expect(hasOpening(result)).toBe(false);
    expect(textOf(titled(result, 'Elm'))).not.toContain('Acme');
  });
});

describe('a fact that points at a subject', () => {
  const PRESS = `:Acme a :Company; s:url <https://acme.example/> . :Ely a :Town; :population 20000; :mayor :Bo .
    :Tides a :Almanac; s:publisher :Acme; :pages 9 . :Moons a :Almanac; s:publisher :Acme; :pages 7; s:about :Ely .
    :Guide a :Leaflet; :pages 4 .`;

  it('is said in an article that has little else, with each word traced to its part of the triple', async () => {
    const result = await resultFor(PRESS);
    const [{ text, spans }] = titled(result, 'Acme').sentences.slice(-1);
    expect(text).toMatch(/published Moons and Tides\.$/);
    const subjects = spans.filter(
      ({ role, fact }) => role === 'subject' && result.facts[fact].words.predicate === 'publisher',
    );
    expect(subjects.map(({ start, end }) => text.slice(start, end)).sort()).toEqual(['Moons', 'Tides']);
    expect(textOf(titled(result, 'Ely'))).not.toContain('Moons');
    expect(await problemsInOwnExport(PRESS)).toEqual([]);
  });
});

it('tells nothing of other classes where only some are asked for', async () => {
  const firms = many(
    5,
    (i) =>
      `:Firm_${i} a :Company; s:url <https://f${i}.example/>; rdfs:comment "A firm." . :Book_${i} a :Book; s:publisher :Firm_${i} .`,
  );
  const prose = createProse({ models: false });
  const document = prose.open({
    text: `${PREFIXES}${MORE_PREFIXES}${firms.replace(/_(\d)/g, (_, i) => `_${'ABCDEF'[i]}nn`)}`,
  });
  const textFor = async (options) =>
    (await document.describe(options)).descriptions
      .filter(({ subject }) => subject?.includes('Firm'))
      .map(textOf)
      .join();
  expect(await textFor({})).toContain('Book');
  expect(await textFor({ types: [':Company'] })).not.toContain('Book');
});

describe('an overview', () => {
  it('calls things the main subject’s where each is linked with it', async () => {
    const body = many(
      4,
      (i) => `:Harbour a :Port; :hasBerth :Berth_${i} . :Berth_${i} a :Berth; :depth ${i} .`,
    );
    expect(textOf((await resultFor(body)).overview)).toBe(
      'This document describes Harbour, a port, and its four berths.',
    );
    expect(textOf((await resultFor(`${body} :Berth_9 a :Berth; :depth 2 .`)).overview)).toContain(
      'together with five berths.',
    );
  });

  it('does not count a kind beside one that includes it', async () => {
    const body = `:Wall rdfs:subClassOf :Element . ${many(6, (i) => `:Part_${i} a :${i > 2 ? 'Element' : 'Wall'}; :width ${i} .`)}`;
    expect(textOf((await resultFor(body)).overview)).toMatch(
      /^This document describes six elements\b[^0-9]*$/,
    );
    expect(textOf((await resultFor(body)).overview)).not.toContain('walls');
  });

  it('counts no sea lion as a lion', async () => {
    const body = many(3, (i) => `:Leo_${i} a :Lion; :age ${i} . :Sal_${i} a :SeaLion; :age ${i} .`);
    expect(textOf((await resultFor(body)).overview)).toBe(
      'This document describes three lions and three sea lions.',
    );
  });

  it('counts many kinds by their head nouns, and says that there is more', async () => {
    const kinds = [
      'FlowSensor',
      'HeatSensor',
      'LightSensor',
      'Pump',
      'Valve',
      'Fan',
      'Duct',
      'Boiler',
      'Meter',
    ];
    const { overview } = await resultFor(
      kinds.map((kind, k) => many(2, (i) => `:t${k}x${i} a :${kind}; :rating ${i} .`)).join('\n'),
    );
    expect(textOf(overview)).toBe(
      'This document describes six sensors, two boilers, two ducts, and two fans, among other things.',
    );
  });
});
