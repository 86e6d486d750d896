import { chmodSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PREFIXES } from '../support/examples';
import { project } from '../support/regions';

const DATA = `${PREFIXES}:Ada :birthPlace :London ; :motto "fair winds" .\n:Leeds :population 812000 .\n`;

function exported(options = '') {
  const own = project({ 'a.ttl': DATA });
  own.run(`--no-models ${options}`.trim());
  return own;
}

describe('a region that was edited by hand', () => {
  it.each([
    ['emptied', /(-->\n)[^]*(<!--)/, '$1$2'],
    ['left with its headings', /^[A-Z].*/gm, ''],
    ['given another name', 'London', 'Paris'],
    ['given another number', '812,000', '912,000'],
    ['given another quotation', 'fair winds', 'foul winds'],
    ['negated', 'Born in', 'Not born in'],
    ['given a claim', /\n\n<!-- rdf-prose:end/, ' It has 500 mills.$&'],
  ])('fails the check and is not replaced unasked when %s', (_, from, to) => {
    const { run, read, edit } = exported();
    const before = read();
    edit('guide.md', from, to);
    const edited = read();
    expect(run('--check')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/guide\.md:\d+:\d+: error/),
    });
    expect([run().status, read()]).toEqual([1, edited]);
    expect([run('--force').status, read()]).toEqual([0, before]);
  });

  it.each([
    ['an adjective', 'London', 'lovely London'],
    ['an aside', /\n<!-- rdf-prose:end/, '\nThat is all. See the Visitor Guide.\n$&'],
    [
      'other line breaks and bullets',
      /Born in|^( *)- /gm,
      (whole, indent) => (indent === undefined ? 'Born\nin' : `${indent}* `),
    ],
  ])('passes and is kept with %s', (_, from, to) => {
    const { run, read, edit } = exported('--sources');
    edit('guide.md', from, to);
    const edited = read();
    expect([run('--check').status, run().status, read()]).toEqual([0, 0, edited]);
  });
});

describe('there is no second region', () => {
  it.each(['', '--subject :Ada'])('after the data was renamed and changed (%s)', (options) => {
    const { run, read, edit, folder, headers } = exported(options);
    renameSync(join(folder, 'a.ttl'), join(folder, 'b.ttl'));
    edit('b.ttl', 'London', 'Paris');
    expect(run(options, 'b.ttl').status).toBe(0);
    expect(headers()).toMatchObject([{ data: 'b.ttl' }]);
    expect(read()).toContain('Paris');
  });

  it("after the subject's namespace was renamed", () => {
    const { run, edit, headers } = exported('--subject :Ada');
    edit('a.ttl', 'http://ex.org/', 'http://new.org/');
    run('--subject :Ada');
    expect(headers()).toMatchObject([{ options: { subject: '<http://new.org/Ada>' } }]);
  });

  it.skipIf(process.platform === 'win32')('for a link to the data', () => {
    const { run, folder, headers } = exported();
    symlinkSync('a.ttl', join(folder, 'link.ttl'));
    expect(run('', 'link.ttl').status).toBe(0);
    expect(headers()).toHaveLength(1);
  });

  it("but another file's region is not taken over when its data is gone", () => {
    const { run, write, folder, headers } = exported();
    renameSync(join(folder, 'a.ttl'), join(folder, 'away.ttl'));
    write('b.ttl', `${PREFIXES}:Bob :birthPlace :York .`);
    run('--no-models', 'b.ttl');
    expect(headers().map(({ data }) => data)).toEqual(['a.ttl', 'b.ttl']);
  });

  it('with CR line ends, which are kept', () => {
    const { run, read, edit, headers } = exported();
    edit('guide.md', /\n/g, '\r');
    expect(run('--check').stderr).toBe('guide.md is up to date.\n');
    edit('a.ttl', 'London', 'Paris');
    run();
    expect(headers()).toHaveLength(1);
    expect(read()).toMatch(/^[^\n]*Paris[^\n]*$/);
  });

  it.each([
    [
      'an unclosed fence',
      (text) => `\`\`\`sh\nls\n\n${text}`,
      /guide\.md:1: this code fence is never closed/,
    ],
    [
      'a fence that a later block closes',
      (text) => `~~~\nls\n\n${text}\n~~~sh\nls\n~~~\n`,
      /guide\.md:1: this code fence/,
    ],
    ['an unclosed fence at the end', () => '# Guide\n\n```\nls\n', /guide\.md:3: this code fence/],
    ['a quoted region', (text) => text.replace(/^/gm, '> '), /guide\.md:3: a region cannot be/],
    ['an indented region', (text) => text.replace(/^/gm, '    '), /guide\.md:3: a region cannot be/],
  ])('with %s, which is reported', (_, change, message) => {
    const { run, read, write } = exported();
    const document = change(read());
    write('guide.md', document);
    expect(run('--force --no-models')).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(read()).toBe(document);
  });

  it('below a fence in a list item', () => {
    const { run, edit } = exported();
    edit('guide.md', '# Guide\n', '# Guide\n\n- ```sh\n  ls\n  ```\n');
    expect(run('--check').status).toBe(0);
  });
});

describe('a document is left as it is, even with --force,', () => {
  it.each([
    ['where the data is empty', 'a.ttl', '', 2],
    ['where the data has only prefixes', 'a.ttl', PREFIXES, 2],
    ['where the data is not Turtle', 'a.ttl', '<html>404</html>', 2],
    ['where the stored file is cut short', 'a.ttl.prose.json', '{"version":1,"descr', 1],
    ['where the stored file is newer', 'a.ttl.prose.json', '{"version":99}', 1],
  ])('%s', (_, name, text, status) => {
    const { run, read, write } = exported();
    const before = read();
    write(name, text);
    expect([run('--check').status, run('--force').status, read()]).toEqual([1, status, before]);
  });

  it('where it is read-only', () => {
    const { run, read, edit, folder } = exported();
    chmodSync(join(folder, 'guide.md'), 0o444);
    edit('a.ttl', 'London', 'Paris');
    expect(run('--force')).toMatchObject({ status: 2, stderr: expect.stringContaining('read-only') });
    expect(read()).toContain('London');
  });
});
