import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PREFIXES } from '../support/examples';
import { fixture, project } from '../support/regions';

const ANN = '--subject :Ann';
const ANIMAL = '--subject :Animal';

describe.each([1, 2])('a stored region of format %i', (version) => {
  it.each([ANN, ANIMAL, '--no-contents --no-sources'])('is fresh and is left alone: %s', (options) => {
    const { run, read } = fixture(version);
    const before = read();
    expect(run(options)).toMatchObject({ status: 0, stderr: 'guide.md is up to date.\n' });
    expect(read()).toBe(before);
  });

  it.each([
    ["the label of its address's town", ANN, '"York"', '"Jorvik"', 'Jorvik'],
    [
      "the loss of that town's label",
      ANN,
      ':t1 rdfs:label "York" .',
      '',
      /^(?![^]*York[^]*## Animal[^]*## Ann)/,
    ],
    ['its latitude', ANN, '53.96', '54.21', '54.21'],
    ['the loss of its latitude', ANN, 's:latitude 53.96 ;', '', /^(?![^]*53\.96[^]*## Animal[^]*## Ann)/],
    ['a new subclass', ANIMAL, /$/, ':Fox rdfs:subClassOf :Animal .', 'Fox'],
    ['a lost subclass', ANIMAL, ':Dog rdfs:subClassOf :Animal .', '', /Subclasses:\*\* Cat\n/],
    ["a subclass's label", ANIMAL, /$/, ':Dog rdfs:label "Hound" .', 'Hound'],
    ['a value that moved in a repetitive list', '', '1 2 1 1', '1 1 1 2', /(1, ){12}2/],
    [
      'a renamed prefix that rdf-prose.json uses',
      '',
      /\bgeo:(?=[ m])/g,
      'place:',
      /## Ann\n\n((?!Weir|<a id)[^])*m ?1((?!Weir|<a id)[^])*<a/i,
    ],
  ])('is stale after %s', (_, subject, from, to, expected) => {
    const { run, read, edit } = fixture(version);
    edit('town.ttl', from, to);
    expect(run(`${subject} --check`.trim())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is stale'),
    });
    expect(run(`${subject} --no-models`.trim()).status).toBe(0);
    expect(read()).toMatch(expected);
    expect(read()).toContain('"version":2');
    expect(run(`${subject} --check`.trim()).status).toBe(0);
  });

  it('stays fresh after a change to another subject', () => {
    const { run, edit } = fixture(version);
    edit('town.ttl', ':age 40', ':age 41 ; :town :t2 . :t2 rdfs:label "Bath"');
    expect([run(`${ANN} --check`).status, run(`${ANIMAL} --check`).status]).toEqual([0, 0]);
  });

  it('follows renamed data, and keeps its text', () => {
    const { run, read, folder } = fixture(version);
    const before = read();
    renameSync(join(folder, 'town.ttl'), join(folder, 'city.ttl'));
    for (const options of [ANN, ANIMAL, '']) expect(run(options, 'city.ttl').status).toBe(0);
    expect(read()).toBe(before.replaceAll('town.ttl', 'city.ttl'));
  });
});

it('finds a region of format 1 fresh with --no-models, which it did not record, and moves it on with --force', () => {
  const { run, headers } = fixture(1);
  expect(run(`${ANN} --check --no-models`).status).toBe(0);
  run(`${ANN} --force --no-models`);
  expect(headers().map(({ version }) => version)).toEqual([2, 1, 1]);
});

describe("a subject's region", () => {
  const DATA = `${PREFIXES}:Ada a :Engineer ; :birthPlace :p1 ; :employer :Acme ; :address [ :town :Leeds ] .
    :p1 rdfs:label "Perth" . :Bob a :Engineer ; :knows :Ada ; :age 40 . :Cy :age 9 .\n`;
  const statusAfter = (name, from, to) => {
    const files = {
      'a.ttl': DATA,
      'b.ttl': `${PREFIXES}:Other rdfs:label "x" .\n`,
      'rdf-prose.json': '{"names":{}}',
    };
    const { run, edit } = project(files);
    run('--subject :Ada --no-models --with b.ttl');
    edit(name, from, to);
    return run('--subject :Ada --check').status;
  };

  it.each([
    ['a namesake', 'a.ttl', /$/, ':p2 rdfs:label "Perth" ; :country :Australia .'],
    ['a namesake by its IRI', 'a.ttl', /$/, '<http://other.org/Acme> :size 3 .'],
    ['a first label', 'a.ttl', /$/, ':Leeds rdfs:label "Loidis" .'],
    ["a predicate's label", 'a.ttl', /$/, ':employer rdfs:label "patron" .'],
    ['a triple that points at it', 'a.ttl', /$/, ':Acme :employee :Ada .'],
    ['a lent label', 'b.ttl', /$/, ':Acme rdfs:label "Acme Ltd" .'],
    ['a name in rdf-prose.json', 'rdf-prose.json', '{}', '{":Acme":"Acme Ltd"}'],
    ['a locale in rdf-prose.json', 'rdf-prose.json', '{', '{"locale":"en-GB",'],
  ])('is stale after %s', (_, name, from, to) => expect(statusAfter(name, from, to)).toBe(1));

  it.each([
    ['a fact of someone who points at it', 'a.ttl', ':age 40', ':age 41'],
    ['one more of its kind, from its town', 'a.ttl', /$/, ':Di a :Engineer ; :birthPlace :p1 .'],
    ['a lent label for something else', 'b.ttl', '"x"', '"y"'],
    ['a name for something else', 'rdf-prose.json', '{}', '{":Cy":"Cyrus"}'],
  ])('is fresh after %s', (_, name, from, to) => expect(statusAfter(name, from, to)).toBe(0));

  it('counts all of the data where it read too much to record', () => {
    const classes = Array.from({ length: 300 }, (_, i) => `:Kind${i} rdfs:subClassOf :Top .`).join('\n');
    const { run, edit, headers } = project({ 'a.ttl': `${PREFIXES}:Top a rdfs:Class .\n${classes}` });
    run('--subject :Top --no-models');
    expect(JSON.stringify({ ...headers()[0], sentences: undefined }).length).toBeLessThan(200);
    edit('a.ttl', /$/, ':Kind7 rdfs:label "Seventh" .');
    expect(run('--subject :Top --check').status).toBe(1);
  });
});

it('tells a value moved in a ring of blank nodes from a relabelled ring', () => {
  const ring = (label, marked) =>
    Array.from(
      { length: 30 },
      (_, i) => `_:${label(i)} :next _:${label((i + 1) % 30)} ; :value ${Number(marked.includes(i))} .`,
    );
  const { run, write } = project({ 'a.ttl': PREFIXES + ring((i) => `a${i}`, [0, 14]).join('\n') });
  run('--no-models');
  write(
    'a.ttl',
    PREFIXES +
      ring((i) => `z${99 - i}`, [3, 17])
        .reverse()
        .join('\n'),
  );
  expect(run('--check').status).toBe(0);
  write('a.ttl', PREFIXES + ring((i) => `a${i}`, [0, 13]).join('\n'));
  expect(run('--check').status).toBe(1);
});

it('records each option, uses it again, and takes it back', () => {
  const files = {
    'a.ttl': `${PREFIXES}:Ada :birthDate "1815-12-10"^^xsd:date ; :birthPlace :p1 .`,
    'labels/b.ttl': `${PREFIXES}:p1 rdfs:label "London" .`,
  };
  const { run, read, edit, headers } = project(files);
  run(
    '--no-models --engine grammar --locale en-GB --all --as-one --sources --no-contents --with labels/b.ttl',
  );
  edit('a.ttl', '1815', '1816');
  // Without the models, an engine that needs them has to fail.
  expect(run('--engine dualenc')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs the models'),
  });
  expect(run().status).toBe(0);
  expect(read()).toMatch(/(?=.*London).*10 December 1816[^]*Sources/);
  expect(headers()[0].options.models).toBe(false);
  expect(run('--check --models').status).toBe(1);
  run('--models --engine auto --no-locale --no-all --no-as-one --no-sources --contents --no-with');
  expect(headers()[0].options).toEqual({});
  expect(read()).toMatch(/^(?![^]*(London|Sources))[^]*December 10, 1816/);
});

describe('with a stored file', () => {
  const line = (subject, predicate, object) =>
    `<http://ex.org/${subject}> <http://ex.org/${predicate}> ${object}`;
  const hiding = (...lines) =>
    JSON.stringify({
      version: 1,
      inserted: [],
      descriptions: lines.map((one) => ({
        subject: one.split(' ')[0],
        ...{ plan: [], hidden: [one], automatic: [], orphans: [], nodes: {} },
      })),
    });
  const AGE = line('Zed', 'age', '"40"^^<http://www.w3.org/2001/XMLSchema#integer>');
  const TOWN = '<http://ex.org/t1> <http://www.w3.org/2000/01/rdf-schema#label> "York"';

  it("a subject's region minds the hidden facts of the terms that it read, and no others", () => {
    const { run, write } = fixture(2);
    write('town.ttl.prose.json', hiding(AGE));
    expect(run(`${ANN} --check`).status).toBe(0);
    write('town.ttl.prose.json', hiding(AGE, TOWN));
    expect(run(`${ANN} --check`).status).toBe(1);
  });

  it('a region that is exported while a fact is hidden records what it read', () => {
    const { run, write, edit } = fixture(2);
    write('town.ttl.prose.json', hiding(AGE));
    run(`${ANN} --force`);
    edit('town.ttl', '"York"', '"Jorvik"');
    expect(run(`${ANN} --check`).status).toBe(1);
  });
});
