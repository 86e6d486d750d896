import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const settings = { useModels: false };
const ADA = ':Ada$0 :birthPlace :York ; :employer :Acme ; :motto "Onward" .';
const MINE = 'A child of York.';

const open = (body, options) => openInServer(PREFIXES + body, { settings, ...options });
const sentences = ({ result }) => result.descriptions[0]?.sentences.map(({ text }) => text) ?? [];
const tripleWith = ({ result }, words) => result.triples.findIndex(({ object }) => object.includes(words));
const uriOf = (path) => pathToFileURL(path).href;
const storedAt = (path) =>
  existsSync(`${path}.prose.json`) ? readFileSync(`${path}.prose.json`, 'utf8') : '';

/** Ada with a sentence on her birth, and her employer hidden. */
async function worked(body = ADA, options = {}) {
  const client = await open(body, options);
  await client.save({ passages: [[[0], [2]]], hidden: [1] });
  await client.save({ facts: [0], text: MINE });
  return client;
}

async function viewAt(client, words, more) {
  const lines = client.text().slice(0, client.text().indexOf(words)).split('\n');
  client.position = { line: lines.length - 1, character: lines.at(-1).length };
  return client.view(more);
}

describe('a draft', () => {
  async function draftOn(body, words) {
    const client = await open(body);
    const view = await client.view();
    const params = { uri: client.uri, version: 1, subject: view.subject.key };
    const { triples } = view.result.facts.find((fact) => fact.triples.includes(tripleWith(view, words)));
    const anchor = await client.send('rdfProse/anchor', { ...params, facts: [triples[0]] });
    return async (changed, at) => {
      await client.change(changed(client.text()));
      const now = await viewAt(client, at, { drafts: [{ id: 'd', text: 'Half', anchor }] });
      return now.drafts.map(({ sentence, likely }) => ({
        at: sentences(now)[sentence],
        likely: sentences(now)[likely],
      }));
    };
  }
  const on = (words) => [{ at: expect.stringContaining(words) }];

  it.each([
    ['a new IRI', ':Ada ', ':Lovelace '],
    ['a new namespace', 'http://ex.org/', 'https://people.example/'],
    ['a new value', 'Onward', 'Upward'],
    ['a subject before it', ':Ada ', ':Bob :birthPlace :Bath ; :motto "Onward" .\n:Ada '],
  ])('stays with its sentence through %s', async (_, from, to) => {
    const after = await draftOn(ADA, 'Onward');
    expect(await after((text) => text.replace(from, to), ':employer')).toEqual(on('ward'));
  });

  it('stays with its blank subject, and does not pass to a sibling when that is deleted', async () => {
    const shop = (town) => `[] a :Shop ; :location :${town} ; :floors 2 .\n`;
    const after = await draftOn(`$0${shop('York')}`, 'York');
    expect(await after(() => PREFIXES + shop('Bath') + shop('York'), ':Bath')).toEqual([]);
    expect(await after((text) => text, ':York')).toEqual(on('York'));
    const [left] = await after(() => PREFIXES + shop('Bath') + shop('Ely'), ':Bath');
    expect(left.at).toBeUndefined();
  });

  it('stays with its nested blank node', async () => {
    const shop = (town, year) => `[ :location :${town} ; :floors ${year} ; :motto "${town} first" ]`;
    const after = await draftOn(`:Ada$0 :shop ${shop('York', 2)} .`, 'York first');
    const changed = (text) => text.replace(':shop ', `:shop ${shop('Bath', 2)}, `);
    expect(await after(changed, ':Ada')).toEqual(on('York first'));
  });

  it('is offered to each of two subjects that it may be about', async () => {
    const after = await draftOn(ADA, 'Onward');
    const twins = () => PREFIXES + ['Eve', 'Ida'].map((name) => ADA.replace('Ada$0', name)).join('\n');
    expect(await after(twins, ':Ida')).toEqual([{ likely: expect.stringContaining('Onward') }]);
  });
});

it('saves and undoes a change after the IRI and the namespace were renamed', async () => {
  const client = await worked();
  await client.change(client.text().replace(':Ada', ':Eve').replace('ex.org', 'new.org'));
  expect(sentences(await client.save({ facts: [2], text: 'Onward, she says.' }))).toEqual([
    MINE,
    'Onward, she says.',
  ]);
  expect(storedAt(client.path)).not.toContain('ex.org');
  expect(sentences(await client.save('undo'))).toEqual([MINE, expect.stringMatching(/^Eve.*Onward/)]);
});

describe('work whose subject may be one of several', () => {
  async function split() {
    const client = await worked();
    const twins = ['Eve', 'Ida'].map((name) => ADA.replace('Ada$0', name));
    await client.change(PREFIXES + [':Zed :country :Peru .', ...twins].join('\n'));
    return client;
  }

  it('is offered on their pages only, and attached by one change that can be undone', async () => {
    const client = await split();
    expect(await viewAt(client, ':Zed')).toMatchObject({ offers: [], orphans: [] });
    const view = await viewAt(client, ':Ida');
    expect(view.offers).toMatchObject([{ name: 'Ada', sentences: [MINE], hidden: 1, hasPlan: true }]);
    expect(sentences(view).join()).not.toMatch(/Acme|A child/);
    const attached = await client.save({ offer: view.offers[0].id, accept: true });
    expect([attached.offers, sentences(attached)]).toEqual([[], [MINE, expect.stringContaining('Onward')]]);
    expect(sentences(await viewAt(client, ':Eve')).join()).toContain('Acme');
    await viewAt(client, ':Ida');
    expect((await client.save('undo')).offers).toEqual(view.offers);
  });

  it('is discarded on request, but not while the data has a syntax error', async () => {
    const client = await split();
    const sound = client.text();
    const [{ id }] = (await viewAt(client, ':Ida')).offers;
    await client.change(`${sound}\n:Ada :birthPlace`);
    expect((await client.view()).hasSyntaxErrors).toBe(true);
    for (const change of [{ offer: id, accept: false }, { discard: MINE }])
      await expect(client.save(change)).rejects.toThrow('syntax error');
    await client.change(sound);
    await client.save({ offer: id, accept: false });
    expect(storedAt(client.path)).toBe('');
  });

  it('is shown on the first page only, where no subject is like its own', async () => {
    const client = await worked();
    await client.change(`${PREFIXES}:Zed :country :Peru .\n:Yan :country :Chad .`);
    expect((await viewAt(client, ':Zed')).orphans).toMatchObject([{ text: MINE }]);
    expect((await viewAt(client, ':Yan')).orphans).toEqual([]);
  });
});

describe('the stored file', () => {
  async function rename(client, from, to) {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
    await client.notify('workspace/didRenameFiles', { files: [{ oldUri: uriOf(from), newUri: uriOf(to) }] });
    await client.view();
  }

  async function openAlso(client, path, text = client.text()) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    const uri = uriOf(path);
    await client.notify('textDocument/didOpen', {
      textDocument: { uri, languageId: 'turtle', version: 1, text },
    });
    return uri;
  }

  const setAsideIn = (folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.old'))
      .map((name) => readFileSync(join(folder, name), 'utf8'));
  const beside = ({ path }, name) => join(dirname(path), name);

  it('goes to another folder with its data, in the place of a deleted file’s', async () => {
    const client = await worked();
    const [mine, to] = [storedAt(client.path), beside(client, 'far/b.ttl')];
    mkdirSync(dirname(to));
    writeFileSync(`${to}.prose.json`, 'old');
    await rename(client, client.path, to);
    expect([storedAt(client.path), storedAt(to), setAsideIn(dirname(to))]).toEqual(['', mine, ['old']]);
  });

  it.each([
    ['other data', ':Ada :birthPlace :Bath ; :employer :Bolt ; :motto "No" .', false],
    ['a new edition of its data', `${ADA.replace('$0', '')} :Bob :country :Peru .`, true],
  ])('of a file that is replaced by %s stays only if it fits', async (_, body, stays) => {
    const client = await worked();
    writeFileSync(beside(client, 'new.ttl'), PREFIXES + body);
    await client.change(PREFIXES + body);
    await rename(client, beside(client, 'new.ttl'), client.path);
    expect(storedAt(client.path).includes(MINE)).toBe(stays);
    expect(setAsideIn(dirname(client.path))).toEqual(stays ? [] : [expect.stringContaining(MINE)]);
  });

  it.each([undefined, 'untitled:Untitled-1'])(
    'is copied on Save As, with what was inserted, from %s',
    async (uri) => {
      const client = await worked(ADA, { uri });
      await client.execute({ command: 'rdfProse.server.insert', arguments: [client.uri, client.position] });
      const to = await openAlso(client, beside(client, 'far/copy.ttl'));
      await client.send('rdfProse/savedAs', { from: client.uri, to, held: uri && { stored: client.held } });
      expect(client.text()).toContain(MINE);
      expect(sentences(await client.view({ uri: to }))).toEqual([MINE, expect.stringContaining('Onward')]);
      expect(sentences(await client.view())).toHaveLength(2);
    },
  );

  it('is written once where the new document is closed before word of the save comes', async () => {
    const client = await worked(ADA, { uri: 'untitled:Untitled-1' });
    const to = await openAlso(client, client.path);
    await client.notify('textDocument/didClose', { textDocument: { uri: client.uri } });
    await client.send('rdfProse/savedAs', { from: client.uri, to, held: { stored: client.held } });
    expect([storedAt(client.path), setAsideIn(dirname(client.path))]).toEqual([
      expect.stringContaining(MINE),
      [],
    ]);
  });

  it('is copied on Save As even while it cannot be read', async () => {
    const client = await open(ADA, { files: { 'a.ttl.prose.json': '{"version":' } });
    const to = await openAlso(client, beside(client, 'copy.ttl'));
    await client.send('rdfProse/savedAs', { from: client.uri, to });
    expect((await client.view({ uri: to })).isWithheld).toBe(true);
  });

  it('is written for a client that only closes the new document and opens the file', async () => {
    const client = await open(ADA, { uri: 'untitled:Untitled-1' });
    await client.execute({ command: 'rdfProse.server.insert', arguments: [client.uri, client.position] });
    const before = sentences(await client.view());
    await client.notify('textDocument/didClose', { textDocument: { uri: client.uri } });
    expect(sentences(await client.view({ uri: await openAlso(client, client.path) }))).toEqual(before);
  });

  it('is fetched from another folder only for the data that it fits', async () => {
    const client = await worked();
    const paths = [`${client.path}.prose.json`];
    const [other, moved] = [beside(client, 'one/a.ttl'), beside(client, 'two/b.ttl')];
    const movedUri = await openAlso(client, moved);
    await client.send('rdfProse/leftBehind', { uri: movedUri, paths });
    expect(storedAt(moved)).toBe('');
    renameSync(client.path, moved);
    const otherUri = await openAlso(client, other, `${PREFIXES}:Ada :birthPlace :Bath ; :employer :Bolt .`);
    for (const uri of [otherUri, movedUri]) await client.send('rdfProse/leftBehind', { uri, paths });
    expect([storedAt(other), storedAt(moved)]).toEqual(['', expect.stringContaining(MINE)]);
  });
});
