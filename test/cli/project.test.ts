import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { MORE_PREFIXES, PREFIXES } from '../support/examples';

const DATA = `${PREFIXES}:Ada :mentorLink :Q7 ; :birthDate "1815-12-10"^^xsd:date .\n`;
const project = (settings) => JSON.stringify({ version: 1, ...settings }, null, 2);

it('takes phrases, names, the locale and more files from the nearest rdf-prose.json', () => {
  const settings = {
    locale: 'en-GB',
    with: ['labels.ttl'],
    phrases: { ':mentorLink': '{subject} is mentored by {object}' },
    names: { 'http://ex.org/Ada': 'Lady Ada' },
  };
  const folder = folderWith({
    'data/a.ttl': DATA,
    'rdf-prose.json': project(settings),
    'labels.ttl': `${PREFIXES}:Q7 rdfs:label "Mary" .`,
  });
  expect(cli(folder, 'describe data/a.ttl --no-models')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Born on 10 December 1815, Lady Ada is mentored by Mary.'),
  });
});

it('reports a bad entry at its place, and uses the others', () => {
  const folder = folderWith({
    'a.ttl': DATA,
    'rdf-prose.json': project({ phrases: { ':mentorLink': '{subject} mentor' }, names: { ':Q7': 'Mary' } }),
  });
  const { status, stdout, stderr } = cli(folder, 'describe a.ttl');
  expect([status, stdout]).toEqual([1, expect.stringContaining('Mary')]);
  expect(stderr).toMatch(
    /rdf-prose\.json:4:20: error: The wording for :mentorLink is not used: .* \[invalid-entry\]/,
  );
});

it('reads a project file of format 1', () => {
  expect(cli('test/fixtures/format-1/project', 'describe wheel.ttl --no-models').stdout).toContain(
    'The Great Wheel was built on 2 March 1854 and is turned by Glen Burn.',
  );
});

it('makes a region stale when a phrase changes', () => {
  const folder = folderWith({ 'a.ttl': DATA, 'rdf-prose.json': project({}) });
  cli(folder, 'export a.ttl --into guide.md');
  const changed = folderWith({
    'a.ttl': DATA,
    'rdf-prose.json': project({ names: { ':Q7': 'Mary' } }),
    'guide.md': readFileSync(join(folder, 'guide.md')),
  });
  expect([folder, changed].map((one) => cli(one, 'export a.ttl --into guide.md --check').status)).toEqual([
    0, 1,
  ]);
});

it('lists the guessed predicates, most used first', () => {
  const folder = folderWith({
    'a.ttl': `${PREFIXES}:A :zapCount 1 ; :birthPlace :York ; :wibbles :B . :B :wibbles :C .`,
  });
  expect(cli(folder, 'guesses a.ttl').stdout).toMatch(
    /^2\t<http:\/\/ex.org\/wibbles>\t.*\n1\t<http:\/\/ex.org\/zapCount>\t.*“\{subject\} has \{object\} zaps”.*\n$/,
  );
});

it('merges files into one graph, and keeps their blank nodes and places apart', () => {
  const folder = folderWith({
    'a.ttl': `${PREFIXES}:Ada :knows :Q7 ; :shop _:x . _:x :town :York .`,
    'b.nt':
      '<http://ex.org/Q7> <http://ex.org/name> "Mary" .\n<http://ex.org/Ada> <http://ex.org/shop> _:x .\n_:x <http://ex.org/town> <http://ex.org/Bath> .\noops',
  });
  const { descriptions, triples, findings } = JSON.parse(
    cli(folder, 'describe a.ttl b.nt --merge --format json').stdout,
  );
  expect(descriptions.map(({ sentences }) => sentences.map(({ text }) => text).join(' '))).toEqual([
    expect.stringMatching(/^(?=.*knows Mary)(?=.*towns are Bath and York\.)/),
  ]);
  expect(triples.at(-1)).toMatchObject({ file: 'b.nt', line: 3 });
  expect(findings[0]).toMatchObject({ code: 'syntax-error', file: 'b.nt', range: { line: 4 } });
});

it('exports an ontology as a reference page', () => {
  const folder = folderWith({
    'a.ttl': `${PREFIXES}${MORE_PREFIXES}:Food a owl:Class . :Pizza rdfs:subClassOf :Food . :tastes rdfs:domain [ owl:unionOf (:Food :Drink) ] .`,
  });
  expect(cli(folder, 'describe a.ttl --format markdown').stdout).toMatch(
    /## Food\n\n(.+\n\n)?\*\*Subclasses:\*\* \[Pizza\]\(#pizza-\w+\)\n\n\*\*Properties that use it:\*\* \[tastes\]\(#tastes-\w+\)\n\nIRI: `http:\/\/ex.org\/Food`/,
  );
});

it('shows many subjects of one shape as a table', () => {
  const rows = ['Ash', 'Elm', 'Fir', 'Oak', 'Yew'].map(
    (name, i) => `:${name} a :Tree ; :height ${i} ; :note "a|b" .`,
  );
  const { stdout } = cli(
    folderWith({ 'a.ttl': PREFIXES + rows.join('\n') }),
    'describe a.ttl --format markdown --tables',
  );
  expect(stdout.replace(/<a id="[^"]+"><\/a>/g, '')).toContain(
    '| Tree | Height |\n| --- | --- |\n| Ash | 0 |\n| Elm | 1 |',
  );
  expect(stdout).toContain('**Note (all trees):** a\\|b');
});

it('runs the grammar from the same command line', () => {
  const folder = folderWith({ 'a.mrg': '( (S (NP-SBJ (NNP Ada)) (VP (VBD sang)) (. .)) )\n' });
  expect(
    cli(folder, 'realize -', { input: cli(folder, 'regenerate a.mrg --descriptions').stdout }).stdout,
  ).toBe('Ada sang.\n');
});
