import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { PREFIXES } from '../support/examples';

const DATA = `${PREFIXES}:Ada :birthPlace :London ; :address [ :town :York ] .\n:Leeds :country :England .\n`;

function project(document = '# Guide\n') {
  const folder = folderWith({ 'a.ttl': DATA, 'docs/guide.md': document });
  const read = (name = 'docs/guide.md') => readFileSync(join(folder, name), 'utf8');
  return {
    read,
    edit: (name, from, to) => writeFileSync(join(folder, name), read(name).replace(from, to)),
    run: (options = '') => cli(folder, `export a.ttl --into docs/guide.md ${options}`.trim()),
  };
}

it('adds a region, refreshes it in place, and leaves every other byte', () => {
  const before = '\ufeff# Guide\r\n\r\n## Café  \n\ttabs\r\n';
  const { run, read, edit } = project(before);
  expect(run('--check').status).toBe(1);
  expect(run().status).toBe(0);
  edit('docs/guide.md', /$/, 'After, with no newline');
  edit('a.ttl', 'London', 'Paris');
  expect(run('--check')).toMatchObject({ status: 1, stderr: expect.stringContaining('is stale') });
  expect(read()).toContain('London');
  expect(run().status).toBe(0);
  const [head, region, tail] = read().split(/<!-- rdf-prose:(?:begin .*|end) -->/);
  expect([head, tail]).toEqual([`${before}\r\n`, '\r\nAfter, with no newline']);
  expect(region).toMatch(/\r\n### Ada\r\n\r\n.*Paris/);
  expect(run('--check').status).toBe(0);
});

it('is not stale after reformatting, but is after a change inside a blank node', () => {
  const { run, edit } = project();
  run();
  edit(
    'a.ttl',
    /:Ada[^]*/,
    '# People\n:Leeds :country :England .\n_:x :town :York .\n<http://ex.org/Ada> :address _:x ;\n  :birthPlace :London .',
  );
  expect(run('--check').status).toBe(0);
  edit('a.ttl', 'York', 'Bath');
  expect(run('--check').status).toBe(1);
});

it('keeps edits inside the region unless it is forced', () => {
  const { run, read, edit } = project();
  run();
  edit('docs/guide.md', 'London', 'lovely London');
  expect(run()).toMatchObject({ status: 0, stderr: expect.stringContaining('has been edited') });
  edit('a.ttl', 'England', 'Yorkshire');
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('Use --force') });
  expect(read()).toContain('lovely London');
  expect(run('--force').status).toBe(0);
  expect(read()).toMatch(/^(?![^]*lovely)[^]*Yorkshire/);
});

it('exports no data with an error in it unasked', () => {
  const { run, read, edit } = project();
  edit('a.ttl', ':England', 'England');
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringMatching(/a\.ttl:5:17: error/) });
  expect(read()).toBe('# Guide\n');
});

it('keeps a region for each subject, with its own options and inputs', () => {
  const { run, read, edit } = project();
  run('--subject :Ada --sources');
  run('--subject http://ex.org/Leeds');
  edit('a.ttl', 'London', 'Paris');
  expect([run('--subject :Ada --check').status, run('--subject :Leeds --check').status]).toEqual([1, 0]);
  run('--subject :Ada');
  expect(read().match(/rdf-prose:begin/g)).toHaveLength(2);
  expect(read()).toContain('`<http://ex.org/Ada> <http://ex.org/birthPlace> <http://ex.org/Paris> .`');
  expect(run('--subject :Ada --check --locale en-GB').status).toBe(1);
});

it('takes no marker in fenced code or in the data for its own', () => {
  const example = '```\n<!-- rdf-prose:begin {} -->\n```\n';
  const { run, read, edit } = project(example);
  edit(
    'a.ttl',
    /$/,
    ':Ada rdfs:label "<!-- rdf-prose:end -->" ; rdfs:comment """x\n\n<!-- rdf-prose:end -->\n\n```""" .',
  );
  expect([run().status, run('--check').stderr]).toEqual([0, 'docs/guide.md is up to date.\n']);
  expect(read().startsWith(example)).toBe(true);
});

it.each([
  ['<!-- rdf-prose:end -->', '', /guide\.md:3: this region is never closed/],
  ['"version":2', '"version":3', /guide\.md:3: .* newer RDF Prose/],
  ['"data"', 'data', /guide\.md:3: .* damaged/],
])('writes nothing where %s became %j', (from, to, message) => {
  const { run, read, edit } = project();
  run();
  edit('docs/guide.md', from, to);
  const damaged = read();
  expect(run('--force')).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(read()).toBe(damaged);
});

it('finds a region of format 1 fresh and unedited', () => {
  expect(cli('test/fixtures/format-1', 'export mill.ttl --into guide.md --check')).toMatchObject({
    status: 0,
    stderr: 'guide.md is up to date.\n',
  });
});
