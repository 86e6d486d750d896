import { chmodSync, linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli } from '../support/cli';
import { PREFIXES } from '../support/examples';
import { project } from '../support/regions';

const DATA = `${PREFIXES}:Ada :birthPlace :London ; :salary 60000 .\n`;

function describing(files) {
  const own = project({ 'a.ttl': DATA, ...files });
  return { ...own, describe: (args) => cli(own.folder, `describe ${args} --no-models`) };
}

describe('-o does not replace', () => {
  it.each([
    ['other.ttl', DATA, 'is RDF data'],
    ['broken.NT', 'no triple yet', 'is RDF data'],
    ['data.txt', `# Our data\n${DATA}`, 'is RDF data'],
    ['data.xml', '<?xml version="1.0"?>\n<rdf:RDF></rdf:RDF>', 'is RDF data'],
    ['data.json', '{ "@context": {}, "name": "Ada" }', 'is RDF data'],
    ['b.ttl.prose.json', '{"version":1,"descriptions":[],"inserted":[]}', 'keeps your plans'],
    ['rdf-prose.json', '{}', 'keeps your plans'],
  ])('%s', (name, text, message) => {
    const { describe, read } = describing({ [name]: text });
    expect(describe(`a.ttl -o ${name}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(read(name)).toBe(text);
  });

  it.skipIf(process.platform === 'win32').each([symlinkSync, linkSync])('data under another name', (link) => {
    const { describe, read, folder } = describing({ 'b.ttl': DATA });
    link(join(folder, 'b.ttl'), join(folder, 'out.md'));
    expect([describe('a.ttl -o out.md').status, read('out.md')]).toEqual([2, DATA]);
  });

  it('a document that holds a region', () => {
    const { describe, run, read } = describing();
    run('--no-models');
    const before = read();
    expect([describe('a.ttl -o guide.md').status, read()]).toEqual([2, before]);
  });

  it('a read-only file', () => {
    const { describe, read, folder } = describing();
    chmodSync(join(folder, 'guide.md'), 0o444);
    expect([describe('a.ttl -o guide.md').status, read()]).toEqual([2, '# Guide\n']);
  });

  it.each([
    ['empty.ttl', 'out.md'],
    ['page.ttl', 'out.html'],
    ['missing.ttl', 'out.json'],
    ['empty.ttl page.ttl', 'out.docx'],
  ])('a good export when %s gives no triple', (inputs, out) => {
    const { describe, read } = describing({
      'empty.ttl': '',
      'page.ttl': '<html>404</html>',
      [out]: 'Good.',
    });
    expect([describe(`${inputs} -o ${out}`).status, read(out)]).toEqual([2, 'Good.']);
  });
});

it.each(['txt', 'md', 'html', 'json', 'docx'])('-o replaces its own earlier .%s export', (ending) => {
  const { describe } = describing();
  expect([1, 2].map(() => describe(`a.ttl --sources -o out.${ending}`).status)).toEqual([0, 0]);
});

describe('data whose stored file cannot be read', () => {
  const files = {
    'a.ttl.prose.json': '<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> b\n',
    'b.ttl': `${PREFIXES}:Bob :birthPlace :York .`,
  };

  it.each(['', '--format json', '--as-one', '--subject :Ada', '--tables', '--format html'])(
    'reaches neither standard output nor a file: %s',
    (options) => {
      const { describe, read } = describing(files);
      const { status, stdout, stderr } = describe(`a.ttl ${options}`.trim());
      expect([status, stderr]).toEqual([1, expect.stringContaining('merge conflict')]);
      expect(stdout).not.toMatch(/Ada|60/);
      describe(`a.ttl -o guide.md ${options}`.trim());
      expect(read()).toBe('# Guide\n');
    },
  );

  it('does not stop the other files', () => {
    const { status, stdout } = describing(files).describe('a.ttl b.ttl');
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^(?![^]*Ada)[^]*Bob was born in York/)]);
  });
});

it('describes the files after one whose path cannot be looked at', () => {
  const { status, stdout } = describing().describe(`${'x'.repeat(300)}.ttl a.ttl`);
  expect([status, stdout]).toEqual([2, expect.stringContaining('London')]);
});
