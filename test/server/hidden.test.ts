import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const DATA = `${PREFIXES}:A$0da :employer :Acme ;\n  :birthPlace :York .\n`;
const ALL = { start: { line: 0, character: 0 }, end: { line: 9, character: 0 } };

const textOf = ({ result }) =>
  result.descriptions.flatMap(({ sentences }) => sentences.map(({ text }) => text)).join(' ');
const exported = async (client, scope) =>
  (await client.send('rdfProse/export', { uri: client.uri, format: 'text', sources: true, ...scope }))
    .content;

/** Each gives all that the author would get from it. */
const OUTPUTS = {
  'the panel': async (client) => textOf(await client.view()),
  'Describe Selection': async (client) => textOf(await client.view({ at: [ALL] })),
  'a hover on the subject': async (client) => (await client.ask('hover')).contents.value,
  'a hover on a triple': async (client) =>
    (await client.ask('hover', { position: { line: 4, character: 5 } })).contents.value,
  'the lens': async (client) => {
    const [lens] = await client.ask('codeLens');
    return lens ? (await client.send('codeLens/resolve', lens)).command.title : '';
  },
  'ghost text': async (client) => {
    await client.change(`${client.text()}:Ada rdfs:comment "`);
    const params = { position: { line: 5, character: 19 }, context: { triggerKind: 1 } };
    return (await client.ask('inlineCompletion', params)).map(({ insertText }) => insertText).join();
  },
  Insert: async (client) => {
    await client.execute({ command: 'rdfProse.server.insert', arguments: [client.uri, client.position] });
    await client.view();
    return [/rdfs:comment (.*)/.exec(client.text())?.[1], ...client.messages].join(' ');
  },
  'an export of the file': (client) => exported(client),
  'an export of the subject': (client) => exported(client, { at: client.position }),
  'an export of the folder': (client) => exported(client, { uri: pathToFileURL(dirname(client.path)).href }),
  'a region': async (client) => {
    const document = { path: join(dirname(client.path), 'guide.md'), text: '' };
    return (await client.send('rdfProse/region', { uri: client.uri, document })).splice.text;
  },
};

async function withHidden() {
  const client = await openInServer(DATA, { settings: { useModels: false } });
  await client.save({ passages: [], hidden: [0] });
  return client;
}

describe.each(Object.entries(OUTPUTS))('%s', (name, output) => {
  it('leaves out a hidden fact', async () => {
    const text = await output(await withHidden());
    expect(text).toContain('York');
    expect(text).not.toContain('Acme');
  });

  it('has no text while the stored file cannot be read', async () => {
    const client = await withHidden();
    const stored = `${client.path}.prose.json`;
    writeFileSync(stored, readFileSync(stored, 'utf8').slice(0, -20));
    await expect.poll(async () => (await client.view()).isWithheld, { timeout: 60_000 }).toBe(true);
    const text = await output(client).catch(({ message }) => message);
    expect(text).not.toMatch(/York|Acme/);
    if (/hover|Insert|export|region/.test(name)) expect(text).toMatch(/prose\.json cannot be used/);
  });
});

it('writes nothing for a virtual document whose stored file the client could not read', async () => {
  const client = await openInServer(DATA, { uri: 'memo:/a.ttl', settings: { useModels: false } });
  const stored = { version: 1, descriptions: [], inserted: [] };
  await client.notify('rdfProse/held', { uri: client.uri, stored, problem: 'It is damaged.' });
  await expect(exported(client)).rejects.toThrow('It is damaged.');
  expect(client.held).toBeUndefined();
});
