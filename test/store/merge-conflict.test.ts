import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const DATA = `${PREFIXES}:Ada :birthPlace :York .\n`;
const settings = { useModels: false };

/** As git leaves it. */
function merged(ours, base, theirs, ...options) {
  const cwd = folderWith({ ours, base, theirs });
  const { stdout, status } = spawnSync('git', ['merge-file', '-p', ...options, 'ours', 'base', 'theirs'], {
    cwd,
    encoding: 'utf8',
  });
  expect(status).toBeGreaterThan(0);
  return stdout;
}

it('in the stored sentences, is reported with its line, and both sides are kept', async () => {
  const stored = async (text) => {
    const client = await openInServer(`${DATA}$0`, { settings });
    await client.save({ facts: [0], text });
    return readFileSync(`${client.path}.prose.json`, 'utf8');
  };
  const text = merged(
    await stored('Ada of York.'),
    await stored('Ada, York.'),
    await stored('York had Ada.'),
  );
  const line = text.split('\n').indexOf('<<<<<<< ours') + 1;
  const client = await openInServer(`${DATA}$0`, { settings, files: { 'a.ttl.prose.json': text } });
  const message = `merge conflict at line ${line}. Resolve it`;
  expect((await client.view()).result.findings[0].message).toContain(message);
  await expect(client.save({ facts: [0], text: 'Ada.' })).rejects.toThrow();
  expect(readFileSync(`${client.path}.prose.json`, 'utf8')).toBe(text);
});

it('in rdf-prose.json, is reported at its place, and both sides are kept', async () => {
  const named = (name) => `{\n  "names": {\n    ":Ada": "${name}"\n  }\n}\n`;
  const text = merged(named('Lovelace'), named('Ada'), named('Byron'));
  const client = await openInServer(DATA.replace(':Ada', '$0:Ada'), {
    settings,
    files: { 'rdf-prose.json': text },
  });
  expect((await client.view()).result.findings[0]).toMatchObject({
    message: expect.stringContaining('merge conflict. Resolve it'),
    range: { line: 3, endLine: 7 },
  });
  const [{ target }] = await client.send('rdfProse/entries', { uri: client.uri, at: client.position });
  await expect(client.send('rdfProse/saveEntry', { ...target, value: 'A' })).rejects.toThrow(
    'merge conflict',
  );
  expect(readFileSync(join(dirname(client.path), 'rdf-prose.json'), 'utf8')).toBe(text);
});

it('in a region, stops even a forced export, and in the rest of the document does not', () => {
  const folder = folderWith({ 'a.ttl': DATA, 'guide.md': '# Guide\n' });
  const guide = join(folder, 'guide.md');
  const run = (option) => cli(folder, `export a.ttl --into guide.md --no-models ${option}`);
  run('--force');
  const base = readFileSync(guide, 'utf8');
  const conflict = (from, ...options) =>
    merged(base.replace(from, '$&a'), base, base.replace(from, '$&b'), ...options);

  for (const text of [conflict('"inputs":"'), conflict('born', '--diff3').replace(/\n/g, '\r\n')]) {
    writeFileSync(guide, text);
    const line = text.split('\n').findIndex((one) => one.startsWith('<<<<<<<')) + 1;
    for (const option of ['--check', '--force'])
      expect(run(option)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`guide.md:${line}: a region has a merge conflict`),
      });
    expect(readFileSync(guide, 'utf8')).toBe(text);
  }
  writeFileSync(guide, conflict('Guide'));
  expect(run('--check').status).toBe(0);
});
