import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { LIGHTHOUSE, PREFIXES } from '../support/examples';

const ADA = `${PREFIXES}:Ada :birthPlace :London .\n`;
const lines = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

it('prints a heading and the text, from a file or from standard input', () => {
  const folder = folderWith({ 'a.ttl': ADA });
  const expected = { status: 0, stderr: '', stdout: 'Ada\n---\n\nAda was born in London.\n' };
  expect(cli(folder, 'describe a.ttl')).toMatchObject(expected);
  expect(cli(folder, 'describe -', { input: ADA })).toMatchObject(expected);
  expect(cli(folder, 'describe a.ttl --as-one').stdout).toBe('Ada was born in London.\n');
});

it('prints a line of JSON for each file, in order, and goes on past a bad one', () => {
  const folder = folderWith({ 'a.ttl': ADA, 'broken.ttl': `${ADA}:b :c x:d .` });
  const { status, stdout, stderr } = cli(folder, 'describe broken.ttl absent.ttl a.ttl --format json');
  expect(
    lines(stdout).map(({ file, descriptions, findings }) => [
      file,
      descriptions.length,
      findings.map(({ code }) => code),
    ]),
  ).toEqual([
    ['broken.ttl', 1, ['syntax-error']],
    ['absent.ttl', 0, ['unreadable-file']],
    ['a.ttl', 1, []],
  ]);
  expect(stderr).toMatch(
    /^broken\.ttl:5:7: error: The prefix “x:”.*\nrdf-prose: Cannot read absent\.ttl: no such file/,
  );
  expect([status, cli(folder, 'describe broken.ttl').status]).toEqual([2, 1]);
});

it.each([
  'describe',
  'describe a.ttl --format pdf',
  'describe a.ttl --subject :Nobody',
  'describe a.ttl -o a.ttl',
  'describe a.ttl --with absent.ttl',
  'explain a.ttl',
])('refuses `%s` with status 2', (args) => {
  expect(cli(folderWith({ 'a.ttl': ADA }), args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/\w/),
  });
});

it('takes a subject, a locale and more labels', () => {
  const folder = folderWith({
    'a.ttl': LIGHTHOUSE,
    'labels.nt': '<https://example.org/coast/Porto> <http://www.w3.org/2000/01/rdf-schema#label> "Oporto" .',
  });
  const { stdout } = cli(
    folder,
    'describe a.ttl --subject https://example.org/coast/Ines_Moura --locale en-GB --with labels.nt',
  );
  expect(stdout).toMatch(/^Ines Moura\n(?=[^]*3 February 1831)(?=[^]*Oporto)(?![^]*Skerry)/);
});

it('writes the same however the file is saved, and in any time zone or system locale', () => {
  const folder = folderWith({
    'a.ttl': LIGHTHOUSE,
    'B.TTL': Buffer.from(`\ufeff${LIGHTHOUSE.replace(/\n/g, '\r\n')}`, 'utf16le'),
  });
  expect(
    cli(folder, 'describe B.TTL', { env: { TZ: 'Pacific/Honolulu', LC_ALL: 'tr_TR.UTF-8' } }).stdout,
  ).toBe(cli(folder, 'describe a.ttl').stdout);
});

it('writes a folder to one document, in the format of its ending, with links across files', () => {
  const folder = folderWith({
    'data/a.ttl': ADA,
    'data/deep/b.nt': '<http://ex.org/London> <http://ex.org/country> <http://ex.org/England> .',
  });
  expect(cli(folder, 'describe data -o out.md').status).toBe(0);
  const markdown = readFileSync(join(folder, 'out.md'), 'utf8');
  const [, anchor] = /born in \[London\]\(#(.*?)\)/.exec(markdown);
  expect(markdown).toMatch(new RegExp(`^# data\n[^]*## b\\.nt\n\n<a id="${anchor}"></a>\n\n### London\n`));
});
