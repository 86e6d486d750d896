import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createProse, render } from '../../src';
import { cli } from '../support/cli';
import { folderWith } from '../support/describing';
import { openInServer } from '../support/language-client';
import { ENDINGS, ISLAND } from '../support/syntaxes';

const ALL = Object.fromEntries(ENDINGS.map((ending) => [`island.${ending}`, ISLAND[ending]]));

describe('every syntax', () => {
  it('gives one text for one graph, however the file is saved', async () => {
    const prose = createProse({ models: false });
    const textOf = async (name, bytes) =>
      render([await prose.openFile(join(folderWith({ [name]: bytes }), name)).describe()], 'markdown');
    const expected = await textOf('a.ttl', ISLAND.ttl);
    expect(expected).toMatch(/Sula Mór is an island.*12,480[^]*Ann Reed was born in York/);
    for (const ending of ENDINGS) {
      const text = ISLAND[ending];
      for (const bytes of [
        text,
        `\ufeff${text.replace(/\n/g, '\r\n')}`,
        Buffer.from(`\ufeff${text}`, 'utf16le'),
        `\n${text}`,
      ])
        expect(await textOf(`a.${ending}`, bytes), ending).toBe(expected);
    }
  });

  it('can be named with --syntax', () => {
    expect(cli('.', 'describe - --no-models --syntax jsonld', { input: ISLAND.jsonld }).stdout).toContain(
      'Ann Reed was born in York',
    );
    const folder = folderWith({ 'a.txt': ISLAND.rdf, 'doc.md': '' });
    const run = (more) => cli(folder, `export a.txt --into doc.md ${more}`).status;
    expect([run('--no-models --syntax rdfxml'), run('--check')]).toEqual([0, 0]);
  });

  it('is described once in a folder, whose other files are named', () => {
    const { stdout, stderr, status } = cli(
      folderWith({ ...ALL, 'dump.nt.gz': '', 'sub/package.json': '{"name": "x"}' }),
      'describe . --no-models',
    );
    expect([stdout.match(/was born in York/g).length, status]).toEqual([1, 0]);
    expect(stderr).toContain('island.rdf holds the same graph as island.trig');
    expect(stderr).toMatch(/Not read.*: dump.nt.gz, sub.package.json\./);
  });

  it('hides in a folder what is hidden in any of the copies', () => {
    const hiding = (subject, rest) =>
      JSON.stringify({
        version: 2,
        inserted: [],
        descriptions: [
          { subject, plan: [], hidden: [`${subject} ${rest}`], automatic: [], orphans: [], nodes: {} },
        ],
      });
    const folder = folderWith({
      ...ALL,
      'island.rdf.prose.json': hiding(
        '<http://isles.example/ann>',
        '<http://isles.example/birthPlace> <http://isles.example/York>',
      ),
      'island.nt.prose.json': hiding(
        '<http://isles.example/sula>',
        '<http://isles.example/population> "12480"^^<http://www.w3.org/2001/XMLSchema#integer>',
      ),
    });
    const { stdout } = cli(folder, 'describe . --no-models');
    expect(stdout).toContain('Sula Mór');
    expect(stdout).not.toMatch(/York|12,480/);
  });
});

describe('a context from elsewhere', () => {
  const VOCABULARY = JSON.stringify({ '@context': { '@vocab': 'http://ex.org/' } });
  const dataWith = (address) =>
    JSON.stringify({ '@context': address, '@id': 'http://ex.org/Ann', birthPlace: 'York' });

  async function serve() {
    const asked = [];
    const server = createServer(({ url }, response) => {
      asked.push(url);
      const [status, headers, body] = {
        '/moved': [302, { location: '/site' }, ''],
        '/site': [
          200,
          { 'content-type': 'text/html', link: '</outer>; rel="alternate"; type="application/ld+json"' },
          '<html>',
        ],
        '/outer': [200, {}, '{"@context": ["inner"]}'],
        '/inner': [200, {}, VOCABULARY],
        '/page': [200, {}, '<html>'],
      }[url] ?? [404, {}, ''];
      response.writeHead(status, headers).end(body);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    onTestFinished(() => void server.close());
    return { asked, site: `http://127.0.0.1:${server.address().port}` };
  }

  /** Unlike `cli`, this lets the server in this process answer. */
  const run = (cwd, ...args) =>
    new Promise((done) =>
      execFile(process.execPath, [resolve('dist/cli.js'), ...args], { cwd }, (error, stdout, stderr) =>
        done({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );

  it('is read from the copy that the project names, from beside the file, or from the options', async () => {
    const folder = folderWith({
      'a.jsonld': dataWith('https://ex.org/terms/'),
      'b.jsonld': dataWith('copy.json'),
      'copy.json': VOCABULARY,
      'rdf-prose.json': '{"version": 2, "contexts": {"https://ex.org/terms": "copy.json"}}',
    });
    const { stdout, stderr } = cli(folder, 'describe . --no-models');
    expect([stdout.match(/Ann was born in York/g).length, stderr]).toEqual([2, '']);
    const contexts = { 'https://ex.org/terms/': JSON.parse(VOCABULARY) };
    expect(
      createProse({ models: false })
        .open({ text: dataWith('https://ex.org/terms/'), syntax: 'jsonld' }, { contexts })
        .subjects(),
    ).toHaveLength(1);
  });

  it('is downloaded only on request, with those that it names', async () => {
    const { asked, site } = await serve();
    const folder = folderWith({
      'a.jsonld': dataWith(`${site}/moved`),
      'rdf-prose.json': '{\n  // mine\n  "version": 1\n}\n',
    });
    expect(await run(folder, 'describe', 'a.jsonld')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${site}/moved`),
    });
    expect(asked).toEqual([]);
    expect((await run(folder, 'fetch-contexts', '.')).status).toBe(0);
    expect(readFileSync(join(folder, 'rdf-prose.json'), 'utf8')).toMatch(/\/\/ mine[^]*"version": 2/);
    expect(await run(folder, 'describe', 'a.jsonld', '--no-models')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('born in York'),
    });
    expect(asked).toEqual(['/moved', '/site', '/outer', '/inner']);
  });

  it.each([
    ['page', 'a web page'],
    ['gone', '404'],
  ])('is not saved from /%s', async (path, cause) => {
    const folder = folderWith({ 'a.jsonld': dataWith(`${(await serve()).site}/${path}`) });
    expect(await run(folder, 'fetch-contexts', 'a.jsonld')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(folder)).toEqual(['a.jsonld']);
  });

  it.each([true, false])('is downloaded by a quick fix where trust is %s', async (isTrusted) => {
    const { asked, site } = await serve();
    const folder = folderWith({});
    const client = await openInServer(dataWith(`${site}/inner`), {
      name: 'a.jsonld',
      folder,
      settings: isTrusted ? {} : { untrusted: [folder] },
    });
    await expect.poll(() => client.diagnostics?.[0]?.code, { timeout: 60_000 }).toBe('missing-context');
    const [fix] = await client.ask('codeAction', {
      range: client.diagnostics[0].range,
      context: { diagnostics: client.diagnostics },
    });
    expect([fix.title, asked]).toEqual([`Download ${site}/inner into the project`, []]);
    await client.execute(fix.command);
    expect(asked).toEqual(isTrusted ? ['/inner'] : []);
    expect(await client.ask('documentSymbol')).toHaveLength(Number(isTrusted));
  });
});
