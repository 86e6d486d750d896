import { expect, it } from 'vitest';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { PREFIXES } from '../support/examples';

const FILES = {
  'a.ttl': `${PREFIXES}:Ada :birthPlace :London ; :deathPlace :Bath .\n`,
  'true.md': '# Ada\n\nAda was born in **London** and passed away in Bath.\n',
  'short.txt': 'Ada was born in London.',
  'false.md': '# Ada\n\nAda died in Bath.\nShe was born in Leeds.\n',
  'more.txt': 'Ada was born in London and died in Bath. She had 3 children.',
};

it('passes a true text, and one that only leaves something out', () => {
  const folder = folderWith(FILES);
  expect(cli(folder, 'check a.ttl true.md')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: 'true.md says 2 of the 2 facts of a.ttl: 0 errors, 0 warnings.\n',
  });
  const { status, stdout } = cli(folder, 'check a.ttl short.txt');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^a\.ttl:4:\d+: warning: .* does not name Bath\. \[missing-fact\]\n/);
});

it('fails for a warning too with --strict', () => {
  const folder = folderWith(FILES);
  expect(['true.md', 'short.txt'].map((text) => cli(folder, `check a.ttl ${text} --strict`).status)).toEqual([
    0, 1,
  ]);
});

it('fails for a wrong fact or an unsupported claim, and names the place in the text', () => {
  const folder = folderWith(FILES);
  const wrong = cli(folder, 'check a.ttl false.md --no-models');
  expect(wrong.status).toBe(1);
  expect(wrong.stdout).toContain(
    'false.md:4:1: error: The text says that Ada was born in Leeds; the data has London. [wrong-fact]',
  );
  const added = cli(folder, 'check a.ttl - --no-models', { input: FILES['more.txt'] });
  expect(added.status).toBe(1);
  expect(added.stdout).toMatch(/^-:1:50: error: .*“3”.*\[unsupported-claim\]/);
});

it('prints a line of JSON for each pair, with the text as its one description, and goes on past a bad one', () => {
  const { status, stdout, stderr } = cli(
    folderWith(FILES),
    'check a.ttl absent.md a.ttl short.txt --format json',
  );
  const [failed, result] = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, failed.findings[0].code]).toEqual([2, 'unreadable-file']);
  expect(stderr).toContain('absent.md');
  expect(result.triples.map(({ status }) => status)).toEqual(['said', 'left-out']);
  expect(result.facts).toMatchObject([
    { triples: [0], verdict: 'confirmed' },
    { triples: [1], verdict: 'missing' },
  ]);
  const [{ text, spans, engine }] = result.descriptions[0].sentences;
  expect([engine, ...spans.map(({ start, end }) => text.slice(start, end))]).toEqual([
    'author',
    'Ada',
    'was born in',
    'London',
  ]);
});

it('refuses a data file without its text', () => {
  const { status, stderr } = cli(folderWith(FILES), 'check a.ttl true.md a.ttl');
  expect(status).toBe(2);
  expect(stderr).toContain('a.ttl has no text after it');
});
